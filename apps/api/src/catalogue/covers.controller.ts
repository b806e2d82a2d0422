import { Controller, Get, Inject, Param, Res } from '@nestjs/common';
import type { Response } from 'express';
import { blobHash } from '../http/parameters.ts';
import { BlobSender } from '../store/blob-sender.ts';
import { CatalogueService } from './catalogue.service.ts';

// An SVG that is opened by itself is a document. This one may draw, but can run and fetch nothing.
const IMAGE_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'; sandbox";

@Controller('covers')
export class CoversController {
  @Inject(CatalogueService) private readonly catalogue!: CatalogueService;
  @Inject(BlobSender) private readonly blobs!: BlobSender;

  @Get(':hash')
  async cover(@Param('hash') hash: string, @Res() response: Response): Promise<void> {
    await this.blobs.send(response, hash, {
      'Content-Type': await this.catalogue.coverType(blobHash(hash)),
      'Cache-Control': 'public, max-age=31536000, immutable',
      'Content-Security-Policy': IMAGE_POLICY,
      'Cross-Origin-Resource-Policy': 'cross-origin',
    });
  }
}

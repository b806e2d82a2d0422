import { Controller, Get, Inject, Param, Res } from '@nestjs/common';
import type { Response } from 'express';
import { blobHash, pathNumber } from '../http/parameters.ts';
import { BlobSender } from '../store/blob-sender.ts';
import { CatalogueService } from './catalogue.service.ts';
import { Packs } from './covers/packs.ts';
import { Thumbnails } from './covers/thumbnails.ts';

// An SVG that is opened by itself is a document. This one may draw, but can run and fetch nothing.
const IMAGE_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'; sandbox";
const HEADERS = {
  'Cache-Control': 'public, max-age=31536000, immutable',
  'Content-Security-Policy': IMAGE_POLICY,
  'Cross-Origin-Resource-Policy': 'cross-origin',
};

@Controller('covers')
export class CoversController {
  @Inject(CatalogueService) private readonly catalogue!: CatalogueService;
  @Inject(BlobSender) private readonly blobs!: BlobSender;
  @Inject(Thumbnails) private readonly thumbnails!: Thumbnails;
  @Inject(Packs) private readonly packs!: Packs;

  @Get('packs/:number')
  async pack(@Param('number') number: string, @Res() response: Response): Promise<void> {
    const pack = await this.packs.pack(pathNumber('pack', number));
    response.set({ 'Content-Type': 'application/octet-stream', 'Cache-Control': 'no-store' }).end(pack);
  }

  @Get(':hash')
  async cover(@Param('hash') hash: string, @Res() response: Response): Promise<void> {
    const mediaType = await this.catalogue.coverType(blobHash(hash));
    await this.blobs.send(response, hash, { ...HEADERS, 'Content-Type': mediaType });
  }

  @Get(':hash/thumbnail')
  async thumbnail(@Param('hash') hash: string, @Res() response: Response): Promise<void> {
    const { bytes, mediaType } = await this.thumbnails.of(
      hash,
      await this.catalogue.coverType(blobHash(hash)),
    );
    response.set({ ...HEADERS, 'Content-Type': mediaType, 'Content-Length': bytes.length }).end(bytes);
  }
}

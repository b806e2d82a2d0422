import { Controller, Get, Inject, Param, Res } from '@nestjs/common';
import { RainforestError } from '@rainforest/protocol/errors';
import type { Response } from 'express';
import { CatalogueService } from '../catalogue/catalogue.service.ts';
import { blobHash } from '../http/parameters.ts';
import { BlobSender } from '../store/blob-sender.ts';

// A copy in a cache would go on being served once the title is no longer free.
const HEADERS = { 'Content-Type': 'application/octet-stream', 'Cache-Control': 'no-store' };

/** The bodies of free titles, whose keys are public. They need no ticket. */
@Controller('free')
export class FreeController {
  @Inject(CatalogueService) private readonly catalogue!: CatalogueService;
  @Inject(BlobSender) private readonly blobs!: BlobSender;

  @Get(':id/:hash')
  async body(@Param('id') id: string, @Param('hash') hash: string, @Res() response: Response): Promise<void> {
    const blob = blobHash(hash);
    const book = await this.catalogue.book(id);
    if (book && !book.free) {
      throw new RainforestError('NOT_SUBSCRIBED', 'This book is not free to read. It needs a subscription.');
    }
    if (!book?.files.some((file) => file.blob === blob)) {
      throw new RainforestError('NOT_FOUND', 'That copy of the book has been withdrawn or replaced.');
    }
    await this.blobs.send(response, blob, HEADERS);
  }
}

import { Controller, Get, Inject, Param, Res, UseGuards } from '@nestjs/common';
import type { Response } from 'express';
import { CatalogueService } from '../catalogue/catalogue.service.ts';
import { blobHash, pathNumber } from '../http/parameters.ts';
import { BlobSender } from '../store/blob-sender.ts';
import { ShelvesService } from './shelves.service.ts';
import { TicketGuard, ticketOf } from './ticket.guard.ts';

// A copy in a browser's cache would outlive its ticket, and show the device's next user what was read.
const HEADERS = { 'Content-Type': 'application/octet-stream', 'Cache-Control': 'no-store' };

@Controller()
@UseGuards(TicketGuard)
export class ReadingController {
  @Inject(ShelvesService) private readonly shelves!: ShelvesService;
  @Inject(CatalogueService) private readonly catalogue!: CatalogueService;
  @Inject(BlobSender) private readonly blobs!: BlobSender;

  /** Tells a device that her subscription runs, with no word of who she is or what she opens. */
  @Get('ticket')
  ticket(@Res() response: Response): void {
    response.status(204).set('Cache-Control', 'no-store').end();
  }

  @Get('shelves/:id')
  async shelf(@Param('id') id: string, @Res() response: Response): Promise<void> {
    const notice = await this.shelves.notice(pathNumber('shelf', id), ticketOf(response.req));
    response.set(HEADERS).end(notice);
  }

  @Get('blobs/:hash')
  async blob(@Param('hash') hash: string, @Res() response: Response): Promise<void> {
    await this.catalogue.refuseIfRetired(blobHash(hash));
    await this.blobs.send(response, hash, HEADERS);
  }
}

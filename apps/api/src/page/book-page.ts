import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import { SVG_TYPE } from '@rainforest/protocol/book';
import { headersFor } from '@rainforest/protocol/page-policy';
import type { RequestHandler } from 'express';
import { CatalogueService } from '../catalogue/catalogue.service.ts';
import { LibraryService } from '../library/library.service.ts';
import { SETTINGS, type Settings } from '../settings.ts';
import { originOf, withPreview } from './preview.ts';

/** While the ledger is down or the index is being built, the page comes without a preview. */
const PATIENCE_MS = 2000;

/** Serves `/book/?id=` with the book's details in its HTML. Anything else goes on to the page's files. */
@Injectable()
export class BookPage {
  @Inject(SETTINGS) private readonly settings!: Settings;
  @Inject(CatalogueService) private readonly catalogue!: CatalogueService;
  @Inject(LibraryService) private readonly library!: LibraryService;

  readonly handler: RequestHandler = async (request, response, next) => {
    const { id } = request.query;
    const origin = request.path === '/book/' && ['GET', 'HEAD'].includes(request.method) && originOf(request);
    const html =
      origin &&
      typeof id === 'string' &&
      (await Promise.race([
        this.htmlFor(id, origin).catch(() => undefined),
        setTimeout(PATIENCE_MS, undefined, { ref: false }),
      ]));
    if (html) response.set({ 'Cache-Control': 'no-cache', ...headersFor(html) }).send(html);
    else next();
  };

  private async htmlFor(id: string, origin: string): Promise<string | undefined> {
    const [book, { facts }] = await Promise.all([this.catalogue.book(id), this.library.state()]);
    if (!book || !facts) return undefined;
    // Few previews show an SVG image, and the thumbnail of all but a small one is a WebP.
    const image = book.cover?.mediaType === SVG_TYPE ? book.thumbnailUrl : book.coverUrl;
    const html = await readFile(join(this.settings.webDirectory, 'book', 'index.html'), 'utf8');
    return withPreview(html, { book, image, libraryName: facts.name, origin });
  }
}

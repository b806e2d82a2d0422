import { readFileSync, type Stats } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { headersFor, policyFor } from '@rainforest/protocol/page-policy';
import compression from 'compression';
import express, { type Express, type RequestHandler, type Response } from 'express';
import { SETTINGS, type Settings } from '../settings.ts';
import { BookPage } from './book-page.ts';

// A worker is ruled by the policy on its own script, not by its page's, so every file carries one.
const ASSET_POLICY = policyFor();

/** Serves Next's static export. */
@Injectable()
export class PageServer implements OnModuleInit {
  @Inject(SETTINGS) private readonly settings!: Settings;
  @Inject(HttpAdapterHost) private readonly host!: HttpAdapterHost;
  @Inject(BookPage) private readonly bookPage!: BookPage;

  private readonly pages = new Map<string, { modified: number; headers: Record<string, string> }>();

  onModuleInit(): void {
    const root = resolve(this.settings.webDirectory);
    // Only there does a file's name change with its contents.
    const hashedFiles = join(root, '_next', 'static', '/');
    const files = express.static(root, {
      acceptRanges: false,
      setHeaders: (response: Response, path: string, stats: Stats) => {
        response.set({
          'Cache-Control': path.startsWith(hashedFiles) ? 'public, max-age=31536000, immutable' : 'no-cache',
          ...(path.endsWith('.html')
            ? this.headersOf(path, stats)
            : { 'Content-Security-Policy': ASSET_POLICY }),
        });
      },
    });
    this.host.httpAdapter
      .getInstance<Express>()
      // For the addresses in a book's preview.
      .set('trust proxy', this.settings.trustedProxies ?? [])
      .use(compression(), this.bookPage.handler, files, notFoundPage(join(root, '404.html')));
  }

  private headersOf(path: string, { mtimeMs }: Stats): Record<string, string> {
    let known = this.pages.get(path);
    if (known?.modified !== mtimeMs) {
      known = { modified: mtimeMs, headers: headersFor(readFileSync(path, 'utf8')) };
      this.pages.set(path, known);
    }
    return known.headers;
  }
}

/** A request that wants no page, or finds none, goes on to the API's own NOT_FOUND. */
function notFoundPage(path: string): RequestHandler {
  return async (request, response, next) => {
    const wantsPage = request.method === 'GET' && request.accepts('html');
    const html = wantsPage && (await readFile(path, 'utf8').catch(() => undefined));
    if (!html) {
      next();
      return;
    }
    response
      .status(404)
      .set({ 'Cache-Control': 'no-cache', ...headersFor(html) })
      .send(html);
  };
}

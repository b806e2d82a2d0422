import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { Controller, Get, Inject, Param, Res } from '@nestjs/common';
import type { Response } from 'express';
import { pathNumber } from '../http/parameters.ts';
import { SignedPages } from './signed-pages.ts';

@Controller('changes')
export class ChangesController {
  @Inject(SignedPages) private readonly pages!: SignedPages;

  @Get(':cursor')
  async page(@Param('cursor') cursor: string, @Res() response: Response): Promise<void> {
    const gzipped = await this.pages.from(pathNumber('cursor', cursor));
    response.set({ 'Content-Type': 'application/octet-stream', 'Cache-Control': 'no-store' });
    if (response.req.acceptsEncodings('gzip')) response.set('Content-Encoding', 'gzip').end(gzipped);
    else response.end(await promisify(gunzip)(gzipped));
  }
}

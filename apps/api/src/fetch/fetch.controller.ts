import { Controller, HttpCode, Inject, Param, Post, Res, UseGuards } from '@nestjs/common';
import { answerSize, CoreError, loadFetch, querySize } from '@rainforest/pq-wasm/fetch';
import { RainforestError } from '@rainforest/protocol/errors';
import type { Response } from 'express';
import type { Callers } from '../http/callers.ts';
import { pathNumber } from '../http/parameters.ts';
import { TicketGuard, ticketOf } from '../reading/ticket.guard.ts';
import { CALLERS } from '../settings.ts';
import { AnswerSender } from './answer-sender.ts';
import { CrowdsService } from './crowds.service.ts';
import { type Crowd, FetchQueue } from './queue.ts';

/** All who have no ticket share one caller's places, so they cannot crowd out the subscribers. */
const ANYONE = 'anyone';

/** The private fetch. Nothing here can depend on the row, which only the asker knows. */
@Controller('crowds')
export class FetchController {
  @Inject(CrowdsService) private readonly crowds!: CrowdsService;
  @Inject(FetchQueue) private readonly queue!: FetchQueue;
  @Inject(CALLERS) private readonly callers!: Callers;

  private readonly sender = new AnswerSender();

  @Post('shelves/:count')
  @HttpCode(200)
  @UseGuards(TicketGuard)
  async shelf(@Param('count') count: string, @Res() response: Response): Promise<void> {
    const crowd = await this.crowds.ofShelves(pathNumber('count', count), ticketOf(response.req));
    await this.answer(response, crowd, this.callers.nameOf(response.req));
  }

  @Post(':name/:hash')
  @HttpCode(200)
  @UseGuards(TicketGuard)
  async book(
    @Param('name') name: string,
    @Param('hash') hash: string,
    @Res() response: Response,
  ): Promise<void> {
    await this.answer(
      response,
      await this.crowds.ofBooks(name, hash, 'all'),
      this.callers.nameOf(response.req),
    );
  }

  @Post(':name/:hash/free')
  @HttpCode(200)
  async freeBook(
    @Param('name') name: string,
    @Param('hash') hash: string,
    @Res() response: Response,
  ): Promise<void> {
    await this.answer(response, await this.crowds.ofBooks(name, hash, 'free'), ANYONE);
  }

  private async answer(response: Response, crowd: Crowd, caller: string): Promise<void> {
    const query = await checked(response.req.body, crowd.rows);
    if (response.destroyed) return;
    const closed = new AbortController();
    response.once('close', () => {
      closed.abort();
    });
    const fetch = { crowd, query, caller, signal: closed.signal };
    await this.sender.send(response, fetch, answerSize(crowd.rowSize), this.queue.answer(fetch));
  }
}

async function checked(body: unknown, rows: number): Promise<Uint8Array> {
  const query = Buffer.isBuffer(body) ? body : new Uint8Array();
  const size = querySize(rows);
  if (query.length !== size) {
    const code = query.length > size ? 'TOO_LARGE' : 'BAD_INPUT';
    throw new RainforestError(code, `A query for this crowd has ${size} bytes, not ${query.length}.`);
  }
  try {
    (await loadFetch()).check(query, rows);
  } catch (error) {
    if (!(error instanceof CoreError)) throw error;
    throw new RainforestError('BAD_INPUT', error.message);
  }
  return query;
}

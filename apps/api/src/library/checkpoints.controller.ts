import { pipeline } from 'node:stream/promises';
import { Controller, Get, Inject, Res } from '@nestjs/common';
import { RainforestError } from '@rainforest/protocol/errors';
import { checkpointsKey } from '@rainforest/store';
import type { Response } from 'express';
import { SETTINGS, type Settings } from '../settings.ts';

@Controller('checkpoints')
export class CheckpointsController {
  @Inject(SETTINGS) private readonly settings!: Settings;

  @Get()
  async list(@Res() response: Response): Promise<void> {
    const list = await this.settings.store.read(checkpointsKey(this.settings.organisation));
    if (!list) throw new RainforestError('NOT_FOUND', 'This library has signed no checkpoint yet.');
    response.set({ 'Content-Type': 'application/jsonl', 'Cache-Control': 'no-store' });
    // A failure at either end cuts the connection, which tells the caller all that can still be told.
    await pipeline(list, response).catch(() => undefined);
  }
}

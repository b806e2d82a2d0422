import { Controller, Get, Header, HttpCode, Inject, Post, Req, StreamableFile } from '@nestjs/common';
import { type Failure, RainforestError, reportedError } from '@rainforest/protocol/errors';
import { raw, type Request, type RequestHandler } from 'express';
import { contentsOf } from '../boxes/body.ts';
import { SETTINGS, type Settings } from '../settings.ts';

/** Less than a device waits, so that she hears the cause. */
const PATIENCE_MS = 150_000;

export const messageBody: RequestHandler = raw({ type: () => true, limit: '32kb', inflate: false });

/** Passes on the steward's public keys, and messages that are sealed to them. It can read neither those nor the replies. */
@Controller('steward')
export class StewardController {
  @Inject(SETTINGS) private readonly settings!: Settings;

  /** Empty if the server runs none. */
  @Get()
  @Header('Cache-Control', 'no-store')
  async candidate(): Promise<StreamableFile> {
    return this.settings.stewardUrl ? this.forward() : new StreamableFile(new Uint8Array());
  }

  @Post()
  @HttpCode(200)
  async message(@Req() request: Request): Promise<StreamableFile> {
    return this.forward({ method: 'POST', body: Uint8Array.from(contentsOf(request.body)) });
  }

  private async forward(request?: RequestInit): Promise<StreamableFile> {
    const { stewardUrl } = this.settings;
    if (!stewardUrl) throw new RainforestError('UNAVAILABLE', 'This server runs no steward.');
    let failure: Failure;
    try {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      const response = await fetch(new URL('/steward', stewardUrl), {
        ...request,
        signal,
        redirect: 'error',
      });
      if (response.ok) return new StreamableFile(new Uint8Array(await response.arrayBuffer()));
      const { code, message } = ((await response.json()) as { error: Failure }).error;
      failure = { code, message };
    } catch (cause) {
      throw new RainforestError('UNAVAILABLE', 'The steward is not running, or the server cannot reach it.', {
        cause,
      });
    }
    throw reportedError(failure.code, failure.message);
  }
}

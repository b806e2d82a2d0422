import { Inject, Injectable, Logger, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { coalesce } from '@rainforest/protocol/coalesce';
import { SETTINGS, type Settings } from '../settings.ts';
import { LibraryService } from './library.service.ts';

const LOOK_DELAY_MS = 1000;
const LONGEST_DELAY_MS = 3_600_000;

/** Has the ledger signed after each rotation. It looks at the start too, for one that it missed. */
@Injectable()
export class Checkpointer implements OnModuleInit, OnModuleDestroy {
  @Inject(SETTINGS) private readonly settings!: Settings;
  @Inject(LibraryService) private readonly library!: LibraryService;

  /** Founding makes the first generation, and is no rotation. */
  private signed = 1;
  private delay = LOOK_DELAY_MS;
  private timer?: NodeJS.Timeout;
  private closed = false;

  onModuleInit(): void {
    if (!this.settings.signRotation) return;
    this.library.onChange(() => {
      this.lookSoon();
    });
    this.lookSoon();
  }

  onModuleDestroy(): void {
    this.closed = true;
    clearTimeout(this.timer);
  }

  private lookSoon(): void {
    if (this.closed) return;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      void this.look();
    }, this.delay);
  }

  private readonly look = coalesce(async () => {
    // If the ledger does not answer, it is asked again.
    const state = await this.library.state().catch(() => undefined);
    const generation = state?.facts?.generation ?? 0;
    if (!state) this.lookSoon();
    if (generation <= this.signed || this.closed) return;
    await this.settings.signRotation?.(generation).then(
      () => {
        [this.signed, this.delay] = [generation, LOOK_DELAY_MS];
      },
      (error: unknown) => {
        this.tryAgain(error);
      },
    );
  });

  /** Each attempt reads the whole ledger, so they grow rare. */
  private tryAgain(error: unknown): void {
    if (this.closed) return;
    Logger.warn(`The last rotation has no checkpoint yet: ${String(error)}`, Checkpointer.name);
    this.delay = Math.min(2 * this.delay, LONGEST_DELAY_MS);
    this.lookSoon();
  }
}

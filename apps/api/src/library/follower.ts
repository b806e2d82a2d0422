import { Inject, Logger, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { LibraryService } from './library.service.ts';

const FOLLOW_DELAY_MS = 2000;

/** A provider that brings the store up to date with the ledger, soon after the start and after each change. */
export abstract class Follower implements OnModuleInit, OnModuleDestroy {
  @Inject(LibraryService) protected readonly library!: LibraryService;

  protected closed = false;
  private timer?: NodeJS.Timeout;
  private isFailing = false;

  /** What the log says is behind. */
  protected abstract readonly subject: string;
  abstract readonly catchUp: () => Promise<void>;

  onModuleInit(): void {
    this.library.onChange(() => {
      this.follow();
    });
    this.follow();
  }

  onModuleDestroy(): void {
    this.closed = true;
    clearTimeout(this.timer);
  }

  /** Never fails: it goes on trying by itself. */
  async attempt(): Promise<void> {
    try {
      await this.catchUp();
      this.isFailing = false;
    } catch (error) {
      if (!this.isFailing)
        Logger.warn(`${this.subject} is behind the ledger: ${String(error)}`, this.constructor.name);
      this.isFailing = true;
      this.follow();
    }
  }

  private follow(): void {
    if (this.closed) return;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      void this.attempt();
    }, FOLLOW_DELAY_MS);
  }
}

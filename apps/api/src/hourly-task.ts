import { Logger, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';

const HOUR_MS = 3_600_000;

/** A provider that does its work every hour while the API runs. A failure is logged, and the next hour tries again. */
export abstract class HourlyTask implements OnModuleInit, OnModuleDestroy {
  private timer?: NodeJS.Timeout;

  protected abstract run(): Promise<unknown>;

  onModuleInit(): void {
    this.timer = setInterval(() => void this.attempt(), HOUR_MS);
  }

  onModuleDestroy(): void {
    clearInterval(this.timer);
  }

  protected async attempt(): Promise<void> {
    try {
      await this.run();
    } catch (error) {
      Logger.warn(String(error), this.constructor.name);
    }
  }
}

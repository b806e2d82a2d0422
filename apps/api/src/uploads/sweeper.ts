import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { HourlyTask } from '../hourly-task.ts';
import { BlobStore } from '../store/blob-store.ts';

const ABANDONED_AFTER_MS = 24 * 3_600_000;

/** Deletes the uploads that nobody finished. */
@Injectable()
export class Sweeper extends HourlyTask implements OnApplicationBootstrap {
  @Inject(BlobStore) private readonly store!: BlobStore;

  onApplicationBootstrap(): Promise<void> {
    return this.attempt();
  }

  protected run(): Promise<void> {
    return this.store.sweep(new Date(Date.now() - ABANDONED_AFTER_MS));
  }
}

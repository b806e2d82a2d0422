import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { isoTime } from '@rainforest/protocol/iso-time';
import { Feed } from '../graphql/feed.ts';
import type { Rotation } from './library.model.ts';
import { LibraryService } from './library.service.ts';

/** Watches the ledger for a new generation of keys, while anyone subscribes. */
@Injectable()
export class Rotations implements OnModuleInit {
  @Inject(LibraryService) private readonly library!: LibraryService;

  private readonly feed = new Feed<Rotation>();
  /** Founding makes the first, and is no rotation. */
  private generation = 1;

  onModuleInit(): void {
    this.library.onChange(() => {
      // If the ledger does not answer, its return counts as a change.
      if (this.feed.hasSubscribers) this.look().catch(() => undefined);
    });
  }

  async subscribe(): Promise<AsyncIterable<Rotation>> {
    await this.look();
    return this.feed.subscribe();
  }

  private async look(): Promise<void> {
    const { facts } = await this.library.state();
    if (!facts || facts.generation <= this.generation) return;
    const { generation, month, dueAt } = facts;
    this.generation = generation;
    this.feed.publish({ generation, month, dueAt: isoTime(dueAt) });
  }
}

import { Inject, Injectable, Logger, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { BookIndex, type BookRecord, type Change, toChange } from '@rainforest/catalogue';
import { RainforestError } from '@rainforest/protocol/errors';
import { coalesce } from '@rainforest/protocol/coalesce';
import { Feed } from '../graphql/feed.ts';
import { LibraryService } from '../library/library.service.ts';
import type { Relay } from '../relay/relay.ts';
import { RELAY, SETTINGS, type Settings } from '../settings.ts';
import { changesBetween, fitsLog, type Progress } from './change-log.ts';
import { readSnapshot, writeSnapshot } from './snapshot.ts';

// A busy ledger makes many blocks a second, and a large snapshot takes a while to write.
const FOLLOW_DELAY_MS = 1000;
const SAVE_DELAY_MS = 60_000;

/** Keeps the index level with the ledger's log of changes. */
@Injectable()
export class Indexer implements OnModuleInit, OnModuleDestroy {
  @Inject(SETTINGS) private readonly settings!: Settings;
  @Inject(RELAY) private readonly relay!: Relay;
  @Inject(LibraryService) private readonly library!: LibraryService;

  private readonly index = new BookIndex();
  private readonly listeners: ((changes: Change[]) => void)[] = [];
  private readonly additions = new Feed<BookRecord>();
  private progress?: Progress;
  private followTimer?: NodeJS.Timeout;
  private saveTimer?: NodeJS.Timeout;
  private closed = false;

  onModuleInit(): void {
    this.library.onChange(() => {
      this.follow();
    });
    this.follow();
  }

  async onModuleDestroy(): Promise<void> {
    this.closed = true;
    clearTimeout(this.followTimer);
    if (this.saveTimer) await this.save();
  }

  /** The index, with every change that the library's state counts. It fails rather than answer with less. */
  async current(): Promise<BookIndex> {
    const { changes } = await this.library.state();
    if ((this.progress?.cursor ?? 0) < changes) await this.catchUp();
    return this.index;
  }

  /** The books that enter the catalogue from now on. */
  async newBooks(): Promise<AsyncIterable<BookRecord>> {
    await this.current();
    return this.additions.subscribe();
  }

  onChanges(listener: (changes: Change[]) => void): void {
    this.listeners.push(listener);
  }

  private apply(changes: Change[]): void {
    for (const change of changes) {
      if (!('withdrawn' in change) && this.index.get(change.id)?.id !== change.id)
        this.additions.publish(change);
      this.index.put(change);
    }
    this.index.settle({ asJson: true });
    for (const listener of this.listeners) listener(changes);
  }

  private follow(): void {
    if (this.closed) return;
    this.followTimer ??= setTimeout(() => {
      this.followTimer = undefined;
      // This only saves the next caller a wait. If it fails, she tries again and is told why.
      this.current().catch(() => undefined);
    }, FOLLOW_DELAY_MS);
  }

  private readonly catchUp = coalesce(async () => {
    const { changes } = await this.library.state();
    this.progress ??= await this.restore(changes);
    for await (const { books, progress } of changesBetween(this.relay, this.progress.cursor, changes)) {
      if (this.closed) throw new RainforestError('UNAVAILABLE', 'The library is stopping.');
      this.apply(books.map(toChange));
      this.progress = progress;
      this.saveTimer ??= setTimeout(() => void this.save(), SAVE_DELAY_MS);
    }
  });

  private async restore(changes: number): Promise<Progress> {
    const snapshot = await readSnapshot(this.settings);
    if (typeof snapshot === 'string' || !(await fitsLog(this.relay, snapshot, changes))) return { cursor: 0 };
    const { books, ...progress } = snapshot;
    this.apply(books);
    return progress;
  }

  private async save(): Promise<void> {
    clearTimeout(this.saveTimer);
    this.saveTimer = undefined;
    try {
      if (this.progress) await writeSnapshot(this.settings, { ...this.progress, books: this.index.all() });
    } catch (error) {
      Logger.warn(
        `The snapshot was not saved, so the next start will be slower: ${String(error)}`,
        Indexer.name,
      );
    }
  }
}

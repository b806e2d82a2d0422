import { toBinary } from '@bufbuild/protobuf';
import { Inject, Injectable, Logger, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { present } from '@rainforest/protocol/channel';
import { type Book, KeyringSchema } from '@rainforest/protocol/messages';
import { encodeArchivedBook } from '@rainforest/protocol/stored';
import { ARCHIVE_PROGRESS, archivedBookKey, KEYRING, type Store } from '@rainforest/store';
import { changesBetween, fitsLog } from '../catalogue/change-log.ts';
import { coalesce } from '../coalesce.ts';
import { LibraryService } from '../library/library.service.ts';
import { askPublic, publicCalls } from '../relay/public-calls.ts';
import type { Relay } from '../relay/relay.ts';
import { RELAY, STORE } from '../settings.ts';

const FOLLOW_DELAY_MS = 2000;

/** Copies each book's record, and the librarians' keyring, to the store. With those, `export` needs no ledger. */
@Injectable()
export class Archiver implements OnModuleInit, OnModuleDestroy {
  @Inject(STORE) private readonly store!: Store;
  @Inject(RELAY) private readonly relay!: Relay;
  @Inject(LibraryService) private readonly library!: LibraryService;

  private cursor?: number;
  private keyringRevision?: number;
  private timer?: NodeJS.Timeout;
  private isFailing = false;
  private closed = false;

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

  /** Resolves once the store has all that the ledger had at the call. */
  readonly catchUp = coalesce(async () => {
    const { facts, changes, keyringRevision } = await this.library.state();
    if (!facts) return;
    if (keyringRevision !== this.keyringRevision) {
      const { keyring } = await askPublic(this.relay, publicCalls.getKeyring, {});
      await this.store.put(KEYRING, [toBinary(KeyringSchema, present(keyring))]);
      this.keyringRevision = keyringRevision;
    }
    this.cursor ??= await this.resume(changes);
    for await (const { books, progress } of changesBetween(this.relay, this.cursor, changes)) {
      if (this.closed) return;
      // A merged title's record goes only once another names its files.
      for (const isGone of [false, true])
        await Promise.all(
          books.filter(({ withdrawn }) => withdrawn === isGone).map((book) => this.keep(book)),
        );
      await this.store.put(ARCHIVE_PROGRESS, [Buffer.from(`${progress.cursor} ${progress.lastChanged}`)]);
      this.cursor = progress.cursor;
    }
  });

  /** Never fails: it goes on trying by itself. */
  async attempt(): Promise<void> {
    try {
      await this.catchUp();
      this.isFailing = false;
    } catch (error) {
      if (!this.isFailing) Logger.warn(`The archive is behind the ledger: ${String(error)}`, Archiver.name);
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

  private keep(book: Book): Promise<void> {
    const key = archivedBookKey(book.id);
    return book.withdrawn ? this.store.delete(key) : this.store.put(key, [encodeArchivedBook(book)]);
  }

  private async resume(changes: number): Promise<number> {
    const [cursor, lastChanged] =
      (await this.store.get(ARCHIVE_PROGRESS))?.contents.toString().split(' ') ?? [];
    const progress = { cursor: Math.floor(Number(cursor)), lastChanged };
    return (await fitsLog(this.relay, progress, changes)) ? progress.cursor : 0;
  }
}

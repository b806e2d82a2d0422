import { toBinary } from '@bufbuild/protobuf';
import { Inject, Injectable } from '@nestjs/common';
import { present } from '@rainforest/protocol/channel';
import { type Book, KeyringSchema } from '@rainforest/protocol/messages';
import { encodeArchivedBook } from '@rainforest/protocol/stored';
import { ARCHIVE_PROGRESS, archivedBookKey, KEYRING, type Store } from '@rainforest/store';
import { changesBetween, fitsLog } from '../catalogue/change-log.ts';
import { coalesce } from '@rainforest/protocol/coalesce';
import { Follower } from '../library/follower.ts';
import { askPublic, publicCalls } from '../relay/public-calls.ts';
import type { Relay } from '../relay/relay.ts';
import { RELAY, STORE } from '../settings.ts';

/** Copies each book's record, and the librarians' keyring, to the store. With those, `export` needs no ledger. */
@Injectable()
export class Archiver extends Follower {
  @Inject(STORE) private readonly store!: Store;
  @Inject(RELAY) private readonly relay!: Relay;

  protected readonly subject = 'The archive';
  private cursor?: number;
  private keyringRevision?: number;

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

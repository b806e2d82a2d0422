import { ignoring } from '@rainforest/protocol/errors';
import type { Actor } from '../actor.ts';
import { openBook, type OpenOptions } from '../books/opening.ts';
import { boxGrant, withGrant } from './boxes.ts';
import { checkedFindings, checkedId, checkedMark, checkedPosition, checkedSummary } from './checks.ts';
import { DeviceStore } from './device-store.ts';
import { exchange, partingWrites } from './exchange.ts';
import { type DeviceUsage, type KeptBook, KeptBooks } from './kept.ts';
import { Replica, type BoxName } from './replica.ts';
import type {
  BookRecord,
  BookSummary,
  BoxWrite,
  Findings,
  Mark,
  NotedBook,
  Position,
  ReadingOverview,
} from './types.ts';
import { findingsIn, keyOf, marksIn, overviewIn, positionIn, summaryIn } from './views.ts';

/**
 * Her places, marks and reading list, and the books that she keeps on this device.
 * Only `sync` and `keep` need a connection: a change rests on the device until `sync` sends it.
 */
export class Reading {
  readonly #actor: () => Actor;
  /** Calls take effect in the order in which they were made, even if nobody waits for them. */
  #queue: Promise<unknown> = Promise.resolve();

  /** @internal */
  constructor(actor: () => Actor) {
    this.#actor = actor;
  }

  /** Exchanges changes with her other devices. */
  async sync(): Promise<void> {
    await this.#queue;
    await exchange(this.#actor());
  }

  /**
   * For a page that may be closed with no time to sync: requests that send her changes without reading first.
   * The library refuses them if another device has written since the last `sync`. Before any `sync` there are none.
   */
  async partingWrites(): Promise<BoxWrite[]> {
    await this.#queue;
    return partingWrites(this.#actor());
  }

  record(bookId: string): Promise<BookRecord> {
    return this.#inTurn(async () => ({
      position: positionIn(await this.#replica('places').read(), bookId),
      marks: marksIn(await this.#replica('marks').read()).get(bookId) ?? [],
    }));
  }

  overview(): Promise<ReadingOverview> {
    return this.#inTurn(async () => overviewIn(await this.#replica('places').read()));
  }

  /** Every book that has marks, by title. */
  notes(): Promise<NotedBook[]> {
    return this.#inTurn(async () => {
      const places = await this.#replica('places').read();
      return [...marksIn(await this.#replica('marks').read())]
        .map(([id, marks]) => ({
          id,
          title: id,
          creators: [],
          coverUrl: null,
          ...summaryIn(places, id),
          marks,
        }))
        .sort((a, b) => a.title.localeCompare(b.title));
    });
  }

  /** Only for when she moves in the book: saving on opening would undo what she has read elsewhere. */
  async savePosition(book: BookSummary, position: Position): Promise<void> {
    return this.#set(book, 'places', keyOf.position(book.id), checkedPosition(position));
  }

  forgetPosition(bookId: string): Promise<void> {
    return this.#remove('places', keyOf.position(bookId));
  }

  /** Adds a mark, or replaces the one with its id. */
  async putMark(book: BookSummary, mark: Mark): Promise<void> {
    return this.#set(book, 'marks', keyOf.mark(book.id, mark.id), checkedMark(mark));
  }

  removeMark(bookId: string, id: string): Promise<void> {
    return this.#remove('marks', keyOf.mark(bookId, id));
  }

  /** Records where marks lie in another version of their file. The marks stay as they are, for devices that hold theirs. */
  saveFindings(bookId: string, contentId: string, findings: Findings): Promise<void> {
    return this.#inTurn(async () => {
      const [key, replica] = [keyOf.found(checkedId(bookId), checkedId(contentId)), this.#replica('marks')];
      const marks = await replica.read();
      const all = Object.entries({ ...findingsIn(marks, key), ...checkedFindings(findings) });
      const ids = new Set(
        marksIn(marks)
          .get(bookId)
          ?.map(({ id }) => id),
      );
      await replica.set(key, Object.fromEntries(all.filter(([id]) => ids.has(id))));
    });
  }

  addToList(book: BookSummary): Promise<void> {
    return this.#set(book, 'places', keyOf.listed(book.id), true);
  }

  removeFromList(bookId: string): Promise<void> {
    return this.#remove('places', keyOf.listed(bookId));
  }

  /** Pins one of a title's files on this device, and first fetches it as `Session.openBook` does if it is not there. */
  async keep(bookId: string, options: OpenOptions = {}): Promise<void> {
    await openBook(this.#actor(), bookId, options, true);
  }

  async discard(fileId: string): Promise<void> {
    return new KeptBooks(this.#actor()).discard(fileId);
  }

  /** Each file that this device has, pinned or not, by title. */
  async kept(): Promise<KeptBook[]> {
    return new KeptBooks(this.#actor()).list();
  }

  async usage(): Promise<DeviceUsage> {
    return new KeptBooks(this.#actor()).usage();
  }

  #set(book: BookSummary, box: BoxName, key: string, value: unknown): Promise<void> {
    return this.#inTurn(async () => {
      const [summary, places] = [checkedSummary(book), this.#replica('places')];
      if (JSON.stringify(summaryIn(await places.read(), book.id)) !== JSON.stringify(summary)) {
        await places.set(keyOf.book(book.id), summary);
      }
      await this.#replica(box).set(key, value);
    });
  }

  #remove(box: BoxName, key: string): Promise<void> {
    return this.#inTurn(async () => {
      if ((await this.#replica(box).read()).has(key)) await this.#replica(box).set(key, null);
    });
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  #replica(name: BoxName): Replica {
    return new Replica(this.#actor(), name);
  }
}

/** The grant is fetched first, since a closed account gets none. If closing is refused, nothing is erased. */
export async function erasingReading(actor: Actor, closeAccount: () => Promise<unknown>): Promise<void> {
  await boxGrant(actor);
  await closeAccount();
  await withGrant(actor, '/boxes', { method: 'DELETE' }).catch(ignoring('UNAVAILABLE', 'FORBIDDEN'));
  await new DeviceStore(actor).deleteAll('');
}

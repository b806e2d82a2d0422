import { ignoring } from '@rainforest/protocol/errors';
import type { Actor } from '../actor.ts';
import { openBook, type OpenOptions } from '../books/opening.ts';
import { boxGrant, withGrant } from './boxes.ts';
import {
  checkedFindings,
  checkedFlag,
  checkedId,
  checkedMark,
  checkedPosition,
  checkedSummary,
} from './checks.ts';
import { DeviceStore } from './device-store.ts';
import { exchange, partingWrites } from './exchange.ts';
import { type DeviceUsage, type KeptBook, KeptBooks } from './kept.ts';
import type { Sparing } from './registers.ts';
import { Replica, type BoxName } from './replica.ts';
import { notesBesides, positionsBesides, rebased } from './sparing.ts';
import type {
  BookRecord,
  BookSummary,
  BoxWrite,
  Findings,
  Mark,
  MarkOptions,
  NotedBook,
  Position,
  PositionOptions,
  ReadingOverview,
} from './types.ts';
import { changedAt, findingsIn, keyOf, marksIn, overviewIn, positionsIn, summaryIn } from './views.ts';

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
      ...positionsIn(await this.#replica('places').read(), bookId),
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
      const registers = await this.#replica('marks').read();
      return [...marksIn(registers)]
        .map(([id, marks]) => ({
          id,
          title: id,
          creators: [],
          coverUrl: null,
          ...summaryIn(places, id),
          marks: marks.map((mark) => ({ ...mark, changedAt: changedAt(registers, id, mark.id) })),
        }))
        .sort((a, b) => a.title.localeCompare(b.title));
    });
  }

  /** Only for when she moves in the book: saving on opening would undo what she has read elsewhere. */
  async savePosition(
    book: BookSummary,
    position: Position,
    { replacing }: PositionOptions = {},
  ): Promise<void> {
    const checked = checkedPosition(position);
    const spare = positionsBesides(checked, replacing);
    return this.#inTurn(() => this.#set(book, 'places', keyOf.position(book.id), checked, spare));
  }

  /** Forgets all her positions in the book, and that she finished it. */
  async forgetPosition(bookId: string): Promise<void> {
    await Promise.all([keyOf.position, keyOf.finished].map((key) => this.#remove('places', key(bookId))));
  }

  /** Counts the book as finished or not, wherever her position is. */
  async setFinished(book: BookSummary, isFinished: boolean): Promise<void> {
    const checked = checkedFlag(isFinished);
    return this.#inTurn(() => this.#set(book, 'places', keyOf.finished(book.id), checked));
  }

  /** Adds a mark, or replaces the one with its id. */
  async putMark(book: BookSummary, mark: Mark, { from }: MarkOptions = {}): Promise<void> {
    const [key, edited] = [keyOf.mark(book.id, mark.id), checkedMark(mark)];
    return this.#inTurn(async () => {
      if (!from) return this.#set(book, 'marks', key, edited);
      const marks = marksIn(await this.#replica('marks').read()).get(book.id);
      const current = marks?.find(({ id }) => id === mark.id);
      const change = rebased(edited, from, current);
      return this.#set(book, 'marks', key, change.mark, change.spare);
    });
  }

  removeMark(bookId: string, id: string, { from }: MarkOptions = {}): Promise<void> {
    return this.#remove('marks', keyOf.mark(bookId, id), from && notesBesides(from));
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
    return this.#inTurn(() => this.#set(book, 'places', keyOf.listed(book.id), true));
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

  async #set(book: BookSummary, box: BoxName, key: string, value: unknown, spare?: Sparing): Promise<void> {
    const [summary, places] = [checkedSummary(book), this.#replica('places')];
    if (JSON.stringify(summaryIn(await places.read(), book.id)) !== JSON.stringify(summary)) {
      await places.set(keyOf.book(book.id), summary);
    }
    await this.#replica(box).set(key, value, spare);
  }

  #remove(box: BoxName, key: string, spare?: Sparing): Promise<void> {
    return this.#inTurn(async () => {
      if ((await this.#replica(box).read()).has(key)) await this.#replica(box).set(key, null, spare);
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

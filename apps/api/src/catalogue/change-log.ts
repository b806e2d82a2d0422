import { RainforestError } from '@rainforest/client/errors';
import type { Book } from '@rainforest/client/gen/rainforest/library/v1/books_pb';
import { askPublic, publicCalls } from '../relay/public-calls.ts';
import type { Relay } from '../relay/relay.ts';

/** How far something has read the ledger's log of changes. */
export interface Progress {
  cursor: number;
  /** The id of the book that changed last. */
  lastChanged?: string;
}

/** The present record of each book that changed from `cursor` up to `end` at least, a page at a time. */
export async function* changesBetween(
  relay: Relay,
  cursor: number,
  end: number,
): AsyncGenerator<{ books: Book[]; progress: Progress }> {
  while (cursor < end) {
    const page = await askPublic(relay, publicCalls.getChanges, { cursor });
    if (page.cursor <= cursor) {
      throw new RainforestError('UNAVAILABLE', 'The catalogue could not be read to its end. Try again.');
    }
    cursor = page.cursor;
    yield { books: page.books, progress: { cursor, lastChanged: page.books.at(-1)?.id } };
  }
}

/** A ledger restored from a backup has another history, so what was read must end as the log does there. */
export async function fitsLog(
  relay: Relay,
  { cursor, lastChanged }: Progress,
  changes: number,
): Promise<boolean> {
  if (!(cursor > 0 && cursor <= changes)) return false;
  const { books } = await askPublic(relay, publicCalls.getChanges, { cursor: cursor - 1 });
  return books[0]?.id === lastChanged;
}

import { RainforestError } from '@rainforest/protocol/errors';
import type { Book, GetChangesResponse } from '@rainforest/protocol/messages';
import { askPublic, publicCalls } from '../relay/public-calls.ts';
import type { Relay } from '../relay/relay.ts';

/** How far something has read the ledger's log of changes. */
export interface Progress {
  cursor: number;
  /** The id of the book that changed last. */
  lastChanged?: string;
}

/** The index and the archive follow the log close behind each other, so they share its latest pages. */
const recentPages = new WeakMap<Relay, Map<number, GetChangesResponse>>();
const RECENT_PAGES = 8;

/** A record in a shared page may have changed since. Then the log names its book again, further on. */
async function pageAt(relay: Relay, cursor: number): Promise<GetChangesResponse> {
  const recent = recentPages.get(relay) ?? new Map<number, GetChangesResponse>();
  recentPages.set(relay, recent);
  const page = recent.get(cursor) ?? (await askPublic(relay, publicCalls.getChanges, { cursor }));
  if (page.cursor <= cursor) {
    throw new RainforestError('UNAVAILABLE', 'The catalogue could not be read to its end. Try again.');
  }
  if (!recent.delete(cursor)) recent.set(cursor, page);
  for (const oldest of recent.keys()) if (recent.size > RECENT_PAGES) recent.delete(oldest);
  return page;
}

/** The record of each book that changed from `cursor` up to `end` at least, a page at a time. */
export async function* changesBetween(
  relay: Relay,
  cursor: number,
  end: number,
): AsyncGenerator<{ books: Book[]; progress: Progress }> {
  while (cursor < end) {
    const page = await pageAt(relay, cursor);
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

import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { BookIndex, toChange } from '@rainforest/catalogue';
import type { Book } from '@rainforest/protocol/messages';
import type { Store } from '@rainforest/store';
import { findStrays } from '../archive/strays.ts';
import { changesBetween, fitsLog } from '../catalogue/change-log.ts';
import { readSnapshot } from '../catalogue/snapshot.ts';
import type { Ledger } from '../ledger/ledger.ts';
import { askPublic, publicCalls } from '../relay/public-calls.ts';
import { Relay } from '../relay/relay.ts';
import type { Settings } from '../settings.ts';
import type { Finding } from './findings.ts';
import { checkBook, checkKeyring, readArchive } from './store-check.ts';

/** Long enough for the archive to follow a change that was under way. */
const SETTLING_MS = 3000;

export interface CheckOptions extends Pick<Settings, 'libraryId' | 'cacheDirectory' | 'store'> {
  /** Without one, the archive's records stand in for the ledger's, and shelves and index go unchecked. */
  ledger?: Ledger;
  onProgress?: (done: number, total: number) => void;
}

export interface CheckReport {
  books: number;
  withLedger: boolean;
  damaged: Finding[];
  /** Blobs that no record names. They do no harm, and the API deletes them in time. */
  strays: number;
}

export async function checkLibrary(options: CheckOptions): Promise<CheckReport> {
  const { store, ledger, onProgress } = options;
  const relay = ledger && new Relay(ledger, store);
  const records = new Map<string, Book>();
  const cursor = relay ? await readLedger(relay, 0, records) : 0;
  const archive = relay ? undefined : await readArchive(store);
  const books = archive?.books ?? [...records.values()].filter(({ withdrawn }) => !withdrawn);

  let suspects = await checkBooks(store, books, onProgress);
  if (relay && suspects.length > 0) {
    // A book that was changed meanwhile is judged by its new record.
    await sleep(SETTLING_MS);
    await readLedger(relay, cursor, records);
    const again = [...new Set(suspects.map(({ id = '' }) => records.get(id)))];
    suspects = await checkBooks(
      store,
      again.filter((book): book is Book => book?.withdrawn === false),
    );
  }
  const damaged = [
    ...suspects,
    ...(archive?.damaged ?? []),
    ...(books.length > 0 ? await checkKeyring(store) : []),
  ];
  if (relay)
    damaged.push(...(await checkShelves(relay, cursor, records)), ...(await checkIndex(relay, options)));

  const index = new BookIndex();
  for (const book of books) index.put(toChange(book));
  const isWhole = damaged.every(({ part }) => part !== 'archive');
  const strays = isWhole ? (await findStrays(store, index, new Date())).length : 0;
  return { books: books.length, withLedger: relay !== undefined, damaged, strays };
}

/** Adds the records that have changed since `cursor`, and returns the log's length. */
async function readLedger(relay: Relay, cursor: number, records: Map<string, Book>): Promise<number> {
  const { changes } = await askPublic(relay, publicCalls.getFacts, {});
  for await (const { books } of changesBetween(relay, cursor, changes)) {
    for (const book of books) records.set(book.id, book);
  }
  return changes;
}

async function checkBooks(
  store: Store,
  books: Book[],
  onProgress?: CheckOptions['onProgress'],
): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [done, book] of books.entries()) {
    onProgress?.(done, books.length);
    findings.push(...(await checkBook(store, book)));
  }
  return findings;
}

async function checkShelves(relay: Relay, changes: number, records: Map<string, Book>): Promise<Finding[]> {
  const ids = new Set<string>();
  for (let [cursor, before] = [0, -1]; cursor < changes && cursor > before;) {
    const page = await askPublic(relay, publicCalls.checkKeys, { cursor });
    for (const id of page.bookIds) ids.add(id);
    [cursor, before] = [page.cursor, cursor];
  }
  return [...ids].map((id) => ({
    part: 'shelf',
    id,
    title: records.get(id)?.details?.title,
    message: `Shelf ${[...new Set(records.get(id)?.files.map(({ shelf }) => shelf))].join(' or ')} does not give its key. Export the book, withdraw it, and add it again.`,
  }));
}

/** The snapshot is what the API's index starts from. */
async function checkIndex(relay: Relay, place: CheckOptions): Promise<Finding[]> {
  const snapshot = await readSnapshot(place);
  // The API makes a new one.
  if (snapshot === 'missing' || snapshot === 'outdated') return [];
  const records = new Map<string, Book>();
  const changes = await readLedger(relay, 0, records);
  const mend = 'Stop the library and delete cache/, which is then rebuilt.';
  if (snapshot === 'damaged' || !(await fitsLog(relay, snapshot, changes))) {
    return [
      { part: 'index', message: `The index's snapshot is damaged, or does not fit the ledger. ${mend}` },
    ];
  }
  const later = new Map<string, Book>();
  await readLedger(relay, snapshot.cursor, later);
  const indexed = new Map(snapshot.books.map((change) => [change.id, change]));
  return [...new Set([...records.keys(), ...indexed.keys()])].flatMap((id) => {
    const book = records.get(id);
    if (later.has(id) || (book && isDeepStrictEqual(indexed.get(id), toChange(book)))) return [];
    return {
      part: 'index',
      id,
      title: book?.details?.title,
      message: `The index differs from the ledger. ${mend}`,
    };
  });
}

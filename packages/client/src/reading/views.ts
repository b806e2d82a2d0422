// What the registers mean: where each thing is kept, and which of several versions she sees.
import { under, type Registers, type Version } from './registers.ts';
import type {
  BookInProgress,
  BookRecord,
  BookSummary,
  Findings,
  Mark,
  Position,
  ReadingOverview,
} from './types.ts';

export const keyOf = {
  book: (bookId: string): string => `book/${bookId}`,
  position: (bookId: string): string => `position/${bookId}`,
  finished: (bookId: string): string => `finished/${bookId}`,
  listed: (bookId: string): string => `listed/${bookId}`,
  mark: (bookId: string, id: string): string => `mark/${bookId}/${id}`,
  found: (bookId: string, contentId: string): string => `found/${bookId}/${contentId}`,
};

/** A book's last page is seldom its last byte. */
const THE_END = 0.995;

const latest = (registers: Registers, key: string): unknown => registers.get(key)?.[0]?.value ?? null;

export const positionIn = (places: Registers, bookId: string): Position | null =>
  latest(places, keyOf.position(bookId)) as Position | null;

export function positionsIn(places: Registers, bookId: string): Omit<BookRecord, 'marks'> {
  const position = positionIn(places, bookId);
  const versions = (places.get(keyOf.position(bookId)) ?? []) as Version<Position>[];
  const otherPositions = versions.flatMap(({ value }) =>
    value && value.place !== position?.place ? [value] : [],
  );
  return otherPositions.length > 0 ? { position, otherPositions } : { position };
}

export function changedAt(marks: Registers, bookId: string, id: string): string {
  const change = marks.get(keyOf.mark(bookId, id))?.find(({ value }) => value);
  return new Date(change?.at ?? 0).toISOString();
}

export const summaryIn = (places: Registers, bookId: string): BookSummary | null =>
  latest(places, keyOf.book(bookId)) as BookSummary | null;

/** A change outlives a removal that did not know of it, and two notes on one mark are both shown. */
function markOf(versions: Version<Mark>[]): Mark[] {
  const marks = versions.flatMap(({ value }) => value ?? []);
  const notes = [...new Set(marks.flatMap(({ note }) => (note ? [note] : [])))];
  return marks.slice(0, 1).map((mark) => (notes.length > 0 ? { ...mark, note: notes.join('\n\n') } : mark));
}

/** Two devices may each have looked for some of the marks. */
export function findingsIn(marks: Registers, key: string): Findings {
  const versions = (marks.get(key) ?? []) as Version<Findings>[];
  return Object.fromEntries(versions.toReversed().flatMap(({ value }) => Object.entries(value ?? {})));
}

/** By book, each in the book's order. */
export function marksIn(marks: Registers): Map<string, Mark[]> {
  const books = new Map<string, Mark[]>();
  for (const [key, versions] of under<Mark>(marks, 'mark/')) {
    const bookId = key.slice(0, key.indexOf('/'));
    for (const mark of markOf(versions)) {
      if (!books.get(bookId)?.push(mark)) books.set(bookId, [mark]);
    }
  }
  for (const [key] of under(marks, 'found/')) {
    const [bookId = '', contentId = ''] = key.split('/');
    const findings = new Map(Object.entries(findingsIn(marks, keyOf.found(bookId, contentId))));
    books.get(bookId)?.forEach((mark, index, list) => {
      const found = findings.get(mark.id);
      if (found !== undefined) list[index] = { ...mark, found: { ...mark.found, [contentId]: found } };
    });
  }
  for (const list of books.values()) list.sort((a, b) => (a.progress ?? 0) - (b.progress ?? 0));
  return books;
}

function booksUnder(places: Registers, prefix: string): { book: BookSummary; at: number }[] {
  return under(places, prefix)
    .flatMap(([bookId, [version]]) => {
      const book = summaryIn(places, bookId);
      return book && version?.value ? [{ book, at: version.at }] : [];
    })
    .sort((a, b) => b.at - a.at);
}

/** Her word that it is finished holds until she takes it back, and her word that it is not until she moves again. */
function progressIn(places: Registers, book: BookSummary): BookInProgress {
  const moved = places.get(keyOf.position(book.id))?.[0];
  const said = places.get(keyOf.finished(book.id))?.[0];
  const progress = positionIn(places, book.id)?.progress ?? 0;
  const movedAt = (moved?.value ? moved : said)?.at ?? 0;
  const readAt = new Date(movedAt).toISOString();
  if (said?.value) return { ...book, progress, readAt, finishedAt: new Date(said.at).toISOString() };
  const isDenied = said?.value === false && said.at >= movedAt;
  return { ...book, progress, readAt, ...(progress >= THE_END && !isDenied && { finishedAt: readAt }) };
}

export function overviewIn(places: Registers): ReadingOverview {
  // She may have finished a book on an e-reader, and have no position in it.
  const begun = [...booksUnder(places, 'position/'), ...booksUnder(places, 'finished/')];
  return {
    started: [...new Map(begun.map(({ book }) => [book.id, book])).values()]
      .map((book) => progressIn(places, book))
      .sort((a, b) => Date.parse(b.readAt) - Date.parse(a.readAt)),
    list: booksUnder(places, 'listed/').map(({ book }) => book),
  };
}

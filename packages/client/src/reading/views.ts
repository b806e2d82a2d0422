// What the registers mean: where each thing is kept, and which of several versions she sees.
import { under, type Registers, type Version } from './registers.ts';
import type { BookSummary, Findings, Mark, Position, ReadingOverview } from './types.ts';

export const keyOf = {
  book: (bookId: string): string => `book/${bookId}`,
  position: (bookId: string): string => `position/${bookId}`,
  listed: (bookId: string): string => `listed/${bookId}`,
  mark: (bookId: string, id: string): string => `mark/${bookId}/${id}`,
  found: (bookId: string, contentId: string): string => `found/${bookId}/${contentId}`,
};

const latest = (registers: Registers, key: string): unknown => registers.get(key)?.[0]?.value ?? null;

export const positionIn = (places: Registers, bookId: string): Position | null =>
  latest(places, keyOf.position(bookId)) as Position | null;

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

export function overviewIn(places: Registers): ReadingOverview {
  return {
    started: booksUnder(places, 'position/').map(({ book, at }) => ({
      ...book,
      progress: positionIn(places, book.id)?.progress ?? 0,
      readAt: new Date(at).toISOString(),
    })),
    list: booksUnder(places, 'listed/').map(({ book }) => book),
  };
}

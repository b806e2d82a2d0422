import type { BookRecord } from './record.ts';
import { fold, searchWords } from './search.ts';

export interface Entry {
  /** In the order of adding, from 0. It is the same in every copy of the API, and a change to the book keeps it. */
  position: number;
  book: BookRecord;
}

export interface Matches {
  total: number;
  entries: Entry[];
  more: boolean;
}

/** The catalogue in memory. */
export class BookIndex {
  private readonly entries: (Entry & { text: string })[] = [];
  private readonly byId = new Map<string, Entry>();
  /** Books can share a cover, which stays public until the last of them lets it go. */
  private readonly covers = new Map<string, { mediaType: string; books: number }>();

  /** Adds a book, or replaces the one with its id. */
  put(book: BookRecord): void {
    const old = this.byId.get(book.id);
    const text = fold([book.title, ...book.creators, ...book.subjects].join('\n'));
    const entry = { position: old?.position ?? this.entries.length, book, text };
    this.entries[entry.position] = entry;
    this.byId.set(book.id, entry);
    this.countCover(old?.book.cover, -1);
    this.countCover(book.cover, 1);
  }

  get(id: string): BookRecord | undefined {
    return this.byId.get(id)?.book;
  }

  /** Oldest first. */
  all(): BookRecord[] {
    return this.entries.map(({ book }) => book);
  }

  /** Undefined unless a book has that blob as its cover. */
  coverType(hash: string): string | undefined {
    return this.covers.get(hash)?.mediaType;
  }

  /** Counts every match, and returns the newest `limit` of those before a position. */
  find(search: string, limit: number, before = Infinity): Matches {
    const words = searchWords(search);
    const { entries } = this;
    const matches =
      words.length === 0 ? entries : entries.filter(({ text }) => words.every((word) => text.includes(word)));
    const end = matches.findLastIndex(({ position }) => position < before) + 1;
    const start = Math.max(0, end - limit);
    return { total: matches.length, entries: matches.slice(start, end).reverse(), more: start > 0 };
  }

  private countCover(cover: BookRecord['cover'] | undefined, change: number): void {
    if (!cover) return;
    const books = (this.covers.get(cover.blob)?.books ?? 0) + change;
    if (books === 0) this.covers.delete(cover.blob);
    else this.covers.set(cover.blob, { mediaType: cover.mediaType, books });
  }
}

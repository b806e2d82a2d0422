import type { Book } from '@rainforest/protocol/book';

export interface Position {
  /** Opaque: only the program that shows the book reads it. */
  place: string;
  /** The fraction read, from 0 to 1. */
  progress: number;
}

export interface Mark {
  /** Chosen by the caller, such as a random UUID. */
  id: string;
  kind: 'bookmark' | 'highlight';
  /** Opaque, like a position's. */
  place: string;
  /** Where it lies in the book, from 0 to 1. Marks are listed in this order. */
  progress?: number;
  /** The book's words at that place. */
  excerpt: string;
  colour?: string;
  note?: string;
}

/** What a reader keeps of one book. */
export interface BookRecord {
  /** Null until she has moved in the book. */
  position: Position | null;
  marks: Mark[];
}

/** What her lists show of a book. It is stored with them, so that listing them asks the library nothing. */
export type BookSummary = Pick<Book, 'id' | 'title' | 'creators' | 'coverUrl'>;

export interface BookInProgress extends BookSummary {
  progress: number;
  readAt: string;
}

export interface NotedBook extends BookSummary {
  marks: Mark[];
}

/** Each with the latest first. */
export interface ReadingOverview {
  started: BookInProgress[];
  list: BookSummary[];
}

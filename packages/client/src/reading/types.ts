import type { Book } from '@rainforest/protocol/book';

/** What lets a place be found again after its file has been replaced. */
export interface Anchor {
  /** The version of the file that the place is in. Without it, that is the first. */
  contentId?: string;
  /** The book's text on either side of the place. */
  before?: string;
  after?: string;
}

export interface Position extends Anchor {
  /** Opaque: only the program that shows the book reads it. */
  place: string;
  /** The fraction read, from 0 to 1. */
  progress: number;
}

export interface Mark extends Anchor {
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
  /** What `saveFindings` has recorded of it, by the version's content id. `putMark` ignores this. */
  found?: Record<string, Position | null>;
}

/** Where marks lie in a version of the file other than their own, by their ids. Null for one that is not in it. */
export type Findings = Record<string, Position | null>;

/** What a reader keeps of one file of a book. */
export interface BookRecord {
  /** Null until she has moved in the book. */
  position: Position | null;
  marks: Mark[];
}

/** What her lists show of a book, even once it is withdrawn. For a place or a mark, `id` is that of the file. */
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

/** An HTTP request to the library. Its body is encrypted. */
export interface BoxWrite {
  path: string;
  method: 'PUT';
  headers: Record<string, string>;
  body: Uint8Array<ArrayBuffer>;
}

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
  /** The heading of the book's contents that it falls under. */
  chapter?: string;
  /** What `saveFindings` has recorded of it, by the version's content id. `putMark` ignores this. */
  found?: Record<string, Position | null>;
}

/** Where marks lie in a version of the file other than their own, by their ids. Null for one that is not in it. */
export type Findings = Record<string, Position | null>;

/** What a reader keeps of one file of a book. */
export interface BookRecord {
  /** Null until she has moved in the book. */
  position: Position | null;
  /** Where else she stopped, and has not read on from, latest first. Absent if there is no such place. */
  otherPositions?: Position[];
  marks: Mark[];
}

export interface PositionOptions {
  /**
   * The places of the stored positions that she has read on from, or has turned down. Any other stays, among
   * `otherPositions`. By default it is the latest.
   */
  replacing?: string[];
}

export interface MarkOptions {
  /** The mark as it was when she began to edit it. What has changed in it since, on another device, then stays. */
  from?: Mark;
}

/** What her lists show of a book, even once it is withdrawn. For a place or a mark, `id` is that of the file. */
export type BookSummary = Pick<Book, 'id' | 'title' | 'creators' | 'coverUrl'>;

export interface BookInProgress extends BookSummary {
  progress: number;
  readAt: string;
  /** Absent unless she has read to the end, or has marked the book as finished. */
  finishedAt?: string;
}

export interface NotedBook extends BookSummary {
  /** Each with the time of its last change. */
  marks: (Mark & { changedAt: string })[];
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

import type { LocatedFile } from '@rainforest/catalogue';
import type { Book } from '@rainforest/protocol/book';

/** @internal */
export const SLOTS_PER_SHELF = 1024;

export interface Thumbnail {
  bytes: Uint8Array;
  /** WebP, or SVG for a small drawing. Show it only as an image. */
  mediaType: string;
}

/** The files that one is hidden among when it is fetched. */
export interface CrowdPlace {
  name: string;
  hash: string;
  rows: number;
  /** Never tell it to the server. */
  row: number;
  /** Of the crowd's longest encrypted body. */
  rowSize: number;
  /** How many bytes a fetch receives. */
  answerSize: number;
}

export interface FileLocation {
  book: Book;
  file: LocatedFile;
  /** Null for a file that is too large to hide. */
  crowd: CrowdPlace | null;
}

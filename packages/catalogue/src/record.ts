import { bytesToHex as hex } from '@noble/hashes/utils.js';
import {
  COVER_TYPES,
  detailsOf,
  type Book as PublicBook,
  thumbnailUrlOf,
  type TitleFile,
} from '@rainforest/protocol/book';
import { present } from '@rainforest/protocol/channel';
import { isoTime } from '@rainforest/protocol/iso-time';
import { type Book, formatOf } from '@rainforest/protocol/messages';
import { corrected } from './corrections.ts';

/** A book as the index and its snapshot hold it. A change here, in the details or in their corrections needs a new snapshot version. */
export interface BookRecord extends PublicBook {
  files: (TitleFile & { shelf: number; slot: number; blob: string })[];
  shelf: number;
  slot: number;
  blob: string;
  cover: { blob: string; mediaType: string } | null;
  otherNames: string[];
  retiredBlobs: string[];
}

/** What the ledger's log says of one book. */
export type Change = BookRecord | { id: string; withdrawn: true; retiredBlobs: string[] };

/** The hash of each file's body, and then of its cover if it has one. */
export const blobsOf = ({ files, cover }: Book): string[] =>
  [...files, ...(cover ? [cover] : [])].map(({ blob }) => hex(blob));

export function toChange(book: Book): Change {
  const { id, details, cover, free, addedAt, withdrawn } = book;
  const retiredBlobs = book.retiredBlobs.map(hex);
  if (withdrawn) return { id, withdrawn, retiredBlobs };
  // Covers are served from the page's origin, so one of any other type counts as none.
  const image =
    cover && COVER_TYPES.includes(cover.mediaType)
      ? { blob: hex(cover.blob), mediaType: cover.mediaType }
      : null;
  const files = book.files.map((file) => {
    const { id, contentId, size, shelf, slot, blob } = file;
    return { id, contentId, format: formatOf(file), size: Number(size), shelf, slot, blob: hex(blob) };
  });
  const { format, size, shelf, slot, blob } = present(files[0]);
  return {
    id,
    ...corrected(detailsOf(details), book.otherNames),
    files,
    free,
    format,
    formats: files.map((file) => file.format),
    size,
    hasCover: image !== null,
    coverUrl: image && `/covers/${image.blob}`,
    thumbnailUrl: image && thumbnailUrlOf(`/covers/${image.blob}`),
    addedAt: isoTime(addedAt),
    shelf,
    slot,
    blob,
    cover: image,
    otherNames: book.otherNames,
    retiredBlobs,
  };
}

import { bytesToHex as hex } from '@noble/hashes/utils.js';
import { COVER_TYPES, detailsOf, type Book as PublicBook, thumbnailUrlOf } from '@rainforest/protocol/book';
import { isoTime } from '@rainforest/protocol/iso-time';
import { type Book, formatOf } from '@rainforest/protocol/messages';
import { corrected } from './corrections.ts';

/** A book as the index and its snapshot hold it. A change here, in the details or in their corrections needs a new snapshot version. */
export interface BookRecord extends PublicBook {
  shelf: number;
  slot: number;
  blob: string;
  cover: { blob: string; mediaType: string } | null;
  otherNames: string[];
  retiredBlobs: string[];
}

/** What the ledger's log says of one book. */
export type Change = BookRecord | { id: string; withdrawn: true; retiredBlobs: string[] };

/** The hash of its body, and then of its cover if it has one. */
export const blobsOf = ({ blob, cover }: Book): string[] => (cover ? [blob, cover.blob] : [blob]).map(hex);

export function toChange(book: Book): Change {
  const { id, details, size, blob, cover, shelf, slot, addedAt, withdrawn } = book;
  const retiredBlobs = book.retiredBlobs.map(hex);
  if (withdrawn) return { id, withdrawn, retiredBlobs };
  // Covers are served from the page's origin, so one of any other type counts as none.
  const image =
    cover && COVER_TYPES.includes(cover.mediaType)
      ? { blob: hex(cover.blob), mediaType: cover.mediaType }
      : null;
  const kind = formatOf(book);
  return {
    id,
    ...corrected(detailsOf(details), book.otherNames),
    format: kind,
    formats: [kind],
    size: Number(size),
    hasCover: image !== null,
    coverUrl: image && `/covers/${image.blob}`,
    thumbnailUrl: image && thumbnailUrlOf(`/covers/${image.blob}`),
    addedAt: isoTime(addedAt),
    shelf,
    slot,
    blob: hex(blob),
    cover: image,
    otherNames: book.otherNames,
    retiredBlobs,
  };
}

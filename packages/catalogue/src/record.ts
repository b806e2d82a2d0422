import { bytesToHex as hex } from '@noble/hashes/utils.js';
import {
  COVER_TYPES,
  DETAIL_NAMES,
  type Book as PublicBook,
  thumbnailUrlOf,
  type TitleFile,
} from '@rainforest/protocol/book';
import { RainforestError } from '@rainforest/protocol/errors';
import { isoTime } from '@rainforest/protocol/iso-time';
import * as wire from '@rainforest/protocol/messages';
import { base64 } from '@scure/base';
import { correctedDetails } from './corrections.ts';

/** A file, with where its key and its body lie. */
export interface LocatedFile extends TitleFile {
  shelf: number;
  slot: number;
  blob: string;
  /** In hexadecimal, while its title is free. */
  freeKey: string | null;
}

export interface FileRecord extends LocatedFile {
  crowdAuthor: string;
}

/** Raise it at any change to a record, its details or their corrections. The API and devices then read the log again. */
export const RECORD_VERSION = 6;

/** A title as the index holds it. Its shelf, slot and blob are those of its first file. */
export interface BookRecord extends PublicBook, Pick<LocatedFile, 'shelf' | 'slot' | 'blob'> {
  files: FileRecord[];
  formerIds: string[];
  /** The digests are in base64. */
  source: { id: string; digests: string } | null;
  cover: { blob: string; mediaType: string } | null;
  otherNames: string[];
  retiredBlobs: string[];
}

/** What the ledger's log says of one title. */
export type Change = BookRecord | { id: string; withdrawn: true; retiredBlobs: string[] };

/** The hash of each file's body, and then of its cover if it has one. */
export const blobsOf = ({ files, cover }: wire.Book): string[] =>
  [...files, ...(cover ? [cover] : [])].map(({ blob }) => hex(blob));

/** The ids that a title answers to besides its own. */
export function aliasesOf({ id, files, formerIds, source }: BookRecord): string[] {
  const ids = [...files.flatMap((file) => [file.id, file.contentId]), ...formerIds, source?.id ?? id];
  return ids.filter((other) => other !== id);
}

export function toChange(book: wire.Book): Change {
  const { id, cover, source, withdrawn } = book;
  const retiredBlobs = book.retiredBlobs.map(hex);
  if (withdrawn) return { id, withdrawn, retiredBlobs };
  // Covers are served from the page's origin, so one of any other type counts as none.
  const image =
    cover && COVER_TYPES.includes(cover.mediaType)
      ? { blob: hex(cover.blob), mediaType: cover.mediaType }
      : null;
  const coverUrl = image && `/covers/${image.blob}`;
  const files = book.files.map(toFile);
  if (!files[0]) throw new RainforestError('DAMAGED', `The record of book ${id} names no file.`);
  const { format, size, shelf, slot, blob } = files[0];
  return {
    id,
    ...correctedDetails(book),
    files,
    free: book.free,
    format,
    formats: files.map((file) => file.format),
    size,
    hasCover: image !== null,
    coverUrl,
    thumbnailUrl: coverUrl && thumbnailUrlOf(coverUrl),
    addedAt: isoTime(book.addedAt),
    shelf,
    slot,
    blob,
    formerIds: book.formerIds,
    source: source ? { id: source.id, digests: base64.encode(source.digests) } : null,
    cover: image,
    otherNames: book.otherNames,
    retiredBlobs,
  };
}

function toFile(file: wire.TitleFile): FileRecord {
  const { id, contentId, shelf, slot, crowdAuthor } = file;
  const [format, size] = [wire.formatOf(file), Number(file.size)];
  const [blob, freeKey] = [hex(file.blob), hex(file.freeKey) || null];
  return { id, contentId, format, size, shelf, slot, blob, freeKey, crowdAuthor };
}

const PUBLIC_FIELDS = [
  ...([
    'id',
    'free',
    'format',
    'formats',
    'size',
    'hasCover',
    'coverUrl',
    'thumbnailUrl',
    'addedAt',
  ] as const),
  ...DETAIL_NAMES,
];

/** A copy of what a `Book` has, which its caller may change. */
export function toBook(record: BookRecord): PublicBook {
  const files = record.files.map(({ id, contentId, format, size }) => ({ id, contentId, format, size }));
  const fields = PUBLIC_FIELDS.map((name) => {
    const value = record[name];
    return [name, Array.isArray(value) ? [...value] : value];
  });
  return { ...(Object.fromEntries(fields) as PublicBook), files };
}

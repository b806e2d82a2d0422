// Turns a file into what the store and the ledger take: blobs, a record and a key.
import { create } from '@bufbuild/protobuf';
import { concatBytes } from '@noble/hashes/utils.js';
import type { BookFile } from '@rainforest/ebook';
import { randomBytes } from '@rainforest/protocol/bytes';
import * as wire from '@rainforest/protocol/messages';
import { encryptBody, smallBlob, type SmallBlob } from '@rainforest/protocol/stored';
import { KEY_SIZE } from '@rainforest/protocol/symmetric';
import type { Identified } from './identify.ts';
import { toWireDetails } from './records.ts';
import type { Uploader } from './uploader.ts';

export interface NewBook extends Identified {
  file: BookFile;
}

/** A book whose body is in the store, and whose key is still in memory alone. */
export interface Uploaded {
  book: wire.Book;
  key: Uint8Array;
}

/** Takes a blob, and returns its hash. */
type Keep = (pieces: AsyncIterable<Uint8Array> | Uint8Array[]) => Promise<Uint8Array>;

/** Sends a book of any size, part by part. */
export function uploadBook(
  libraryId: string,
  uploader: Uploader,
  book: NewBook,
  onSent: (bytes: number) => void,
): Promise<Uploaded> {
  return encryptBook(
    libraryId,
    book,
    (body) => uploader.upload(body, onSent),
    (cover) => uploader.upload(cover),
  );
}

/** Encrypts a small book in memory. The caller uploads its blobs. */
export async function packBook(
  libraryId: string,
  book: NewBook,
): Promise<{ uploaded: Uploaded; blobs: SmallBlob[] }> {
  const blobs: SmallBlob[] = [];
  const keep: Keep = async (pieces) => {
    const all = [];
    for await (const piece of pieces) all.push(piece);
    const blob = await smallBlob(concatBytes(...all));
    blobs.push(blob);
    return blob.hash;
  };
  return { uploaded: await encryptBook(libraryId, book, keep, keep), blobs };
}

async function encryptBook(
  libraryId: string,
  { id, file, format, details, otherNames, cover: given }: NewBook,
  keepBody: Keep,
  keepCover: Keep,
): Promise<Uploaded> {
  // Drawing is slow, so it waits until now: a duplicate, or a book that is only checked, needs no cover.
  const cover =
    given ?? (format === 'PDF' ? await (await import('@rainforest/ebook/covers')).drawPdfCover(file) : null);
  const key = randomBytes(KEY_SIZE);
  const blob = await keepBody(encryptBody(key, { libraryId, bookId: id, size: file.size }, file));
  const book = create(wire.BookSchema, {
    id,
    details: toWireDetails(details),
    otherNames,
    files: [{ contentId: id, format: wire.BookFormat[format], size: BigInt(file.size), blob }],
    cover: cover ? { blob: await keepCover([cover.bytes]), mediaType: cover.mediaType } : undefined,
  });
  return { book, key };
}

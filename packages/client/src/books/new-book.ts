// Turns files into what the store and the ledger take: blobs, records and keys.
import { create } from '@bufbuild/protobuf';
import { concatBytes } from '@noble/hashes/utils.js';
import type { BookFormat, Cover } from '@rainforest/ebook';
import { type ByteSource, randomBytes } from '@rainforest/protocol/bytes';
import * as wire from '@rainforest/protocol/messages';
import { encryptBody, smallBlob, type SmallBlob } from '@rainforest/protocol/stored';
import { KEY_SIZE } from '@rainforest/protocol/symmetric';
import type { Candidate, Part } from './offer.ts';
import { toWireDetails } from './records.ts';
import { encodeDigests } from './source.ts';
import type { Uploader } from './uploader.ts';

/** A file whose body is in the store, and whose key is still in memory alone. */
export interface UploadedFile {
  file: wire.TitleFile;
  key: Uint8Array;
}

export interface Uploaded {
  book: wire.Book;
  /** Of each file in turn. */
  keys: Uint8Array[];
}

/** Takes a blob, and returns its hash. `part` is absent for a cover. */
export type Keep = (pieces: AsyncIterable<Uint8Array> | Uint8Array[], part?: Part) => Promise<Uint8Array>;

interface Content {
  id: string;
  format: BookFormat;
  file: ByteSource;
}

/** Keeps small blobs in memory, for the caller to upload in bundles. */
export function keepIn(blobs: SmallBlob[]): Keep {
  return async (pieces) => {
    const all = [];
    for await (const piece of pieces) all.push(piece);
    const blob = await smallBlob(all.length === 1 && all[0] ? all[0] : concatBytes(...all));
    blobs.push(blob);
    return blob.hash;
  };
}

/** Sends a file of any size, part by part. */
export function uploadFile(
  libraryId: string,
  uploader: Uploader,
  content: Content,
  onSent?: (bytes: number) => void,
): Promise<UploadedFile> {
  return encryptFile(libraryId, content, (body) =>
    uploader.upload(body, (sent) => onSent?.(Math.min(sent, content.file.size))),
  );
}

export async function encryptFile(
  libraryId: string,
  { id, format, file }: Content,
  keep: Keep,
): Promise<UploadedFile> {
  const key = randomBytes(KEY_SIZE);
  const blob = await keep(encryptBody(key, { libraryId, bookId: id, size: file.size }, file));
  const record = { contentId: id, format: wire.BookFormat[format], size: BigInt(file.size), blob };
  return { file: create(wire.TitleFileSchema, record), key };
}

/** `parts` are those of its files that no other title has. */
export async function encryptBook(
  libraryId: string,
  candidate: Candidate,
  parts: Part[],
  keep: Keep,
): Promise<Uploaded> {
  const { details, source } = candidate;
  const cover = await keepCover(candidate, keep);
  const files = [];
  for (const part of parts) files.push(await encryptFile(libraryId, part, (body) => keep(body, part)));
  const book = create(wire.BookSchema, {
    id: parts[0]?.id,
    details: toWireDetails(details),
    otherNames: parts[0]?.otherNames,
    files: files.map(({ file }) => file),
    cover,
    source: source && { id: source.id, digests: encodeDigests(source.digests) },
  });
  return { book, keys: files.map(({ key }) => key) };
}

export function givenCover({ parts, source }: Candidate): Cover | null {
  return source?.cover ?? parts.find(({ cover }) => cover)?.cover ?? null;
}

/** Drawing is slow, so it waits until now: a duplicate, or a book that is only checked, needs no cover. */
export async function keepCover(candidate: Candidate, keep: Keep): Promise<wire.Cover | undefined> {
  const pdf = candidate.parts.find(({ format }) => format === 'PDF');
  const cover =
    givenCover(candidate) ??
    (pdf && (await (await import('@rainforest/ebook/covers')).drawPdfCover(pdf.file)));
  return cover
    ? create(wire.CoverSchema, { blob: await keep([cover.bytes]), mediaType: cover.mediaType })
    : undefined;
}

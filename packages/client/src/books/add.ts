import { create, toBinary } from '@bufbuild/protobuf';
import { hex } from '@scure/base';
import { createSHA256 } from 'hash-wasm';
import { retryConflicts } from '../actions/conflicts.ts';
import { actions } from '../actions/enclave.ts';
import type { Actor } from '../actor.ts';
import { fields, randomBytes } from '../bytes.ts';
import { findBook } from '../catalogue.ts';
import { RainforestError } from '../errors.ts';
import type { inspectBook } from '../formats/inspect.ts';
import * as wire from '../gen/rainforest/library/v1/books_pb.ts';
import { KEY_SIZE } from '../symmetric.ts';
import type { AddProgress, AddResult, BookDetails, BookFile } from '../types.ts';
import { encryptBody, readThrough } from './body.ts';
import { wrapArrival } from './shelves.ts';
import { Uploader } from './uploader.ts';

const MAX_BOOK_SIZE = 2 * 1024 ** 3;
const BOOK_ID_SIZE = 16;
/** Many books go under one signature, but none waits long to be safe on the ledger. */
const BATCH = { books: 100, recordBytes: 1024 * 1024, waitMs: 2000 };

export interface AddOptions {
  onProgress?: (progress: AddProgress) => void;
}

type Added = Exclude<AddResult, { error: unknown }>;

/** A book whose body is in the store, and whose key is still in memory alone. */
interface Uploaded {
  index: number;
  result: Added;
  book: wire.Book;
  key: Uint8Array;
}

export async function addBooks(
  actor: Actor,
  files: BookFile[],
  { onProgress }: AddOptions,
): Promise<AddResult[]> {
  const uploader = new Uploader(actor);
  await uploader.authorize();
  const results: AddResult[] = [];
  const finish = (index: number, result: AddResult): void => {
    results[index] = result;
    onProgress?.({ index, bytesDone: files[index]?.size ?? 0, result });
  };

  let batch: Uploaded[] = [];
  let [recordBytes, committedAt] = [0, Date.now()];
  const commitBatch = async (): Promise<void> => {
    try {
      const duplicates = await commit(actor, batch);
      for (const { index, result } of batch)
        finish(index, { ...result, duplicate: duplicates.includes(result.id) });
    } catch (error) {
      for (const { index, result } of batch) finish(index, failed(result.file, error));
    }
    [batch, recordBytes, committedAt] = [[], 0, Date.now()];
  };

  for (const [index, file] of files.entries()) {
    try {
      onProgress?.({ index, bytesDone: 0 });
      const book = await identify(actor, file);
      // A second copy of a file finds the first in the catalogue.
      if (batch.some(({ result }) => result.id === book.id)) await commitBatch();
      const known = await findBook(actor.server, book.id);
      if (known) {
        finish(index, added(file, known, true));
        continue;
      }
      const onSent = (bytes: number): void => onProgress?.({ index, bytesDone: Math.min(bytes, file.size) });
      const uploaded = await upload(actor, uploader, file, book, onSent);
      batch.push({ ...uploaded, index });
      recordBytes += toBinary(wire.BookSchema, uploaded.book).length;
    } catch (error) {
      finish(index, failed(file.name, error));
    }
    const full = batch.length >= BATCH.books || recordBytes >= BATCH.recordBytes;
    if (full || Date.now() - committedAt >= BATCH.waitMs) await commitBatch();
  }
  await commitBatch();
  return results;
}

function added(file: BookFile, book: Omit<Added, 'file' | 'duplicate'>, duplicate: boolean): Added {
  const { id, title, creators, hasCover } = book;
  return { file: file.name, id, title, creators, hasCover, duplicate };
}

function failed(file: string, error: unknown): AddResult {
  if (error instanceof RainforestError) return { file, error: { code: error.code, message: error.message } };
  const reason = error instanceof Error ? error.message : String(error);
  return { file, error: { code: 'BAD_INPUT', message: `The file could not be read: ${reason}` } };
}

type Identified = Awaited<ReturnType<typeof inspectBook>> & { id: string };

/** The id derives from the bytes, so adding a file again finds it, with nothing to upload. */
async function identify({ enclave }: Actor, file: BookFile): Promise<Identified> {
  if (file.size > MAX_BOOK_SIZE) throw new RainforestError('TOO_LARGE', 'The file is larger than 2 GiB.');
  // Readers never need the parsers, so they load here.
  const inspected = await (await import('../formats/inspect.ts')).inspectBook(file);
  const hasher = (await createSHA256()).update(fields('rainforest-book-id-v1', enclave.libraryId));
  for await (const piece of readThrough(file)) hasher.update(piece);
  return { ...inspected, id: hex.encode(hasher.digest('binary').subarray(0, BOOK_ID_SIZE)) };
}

async function upload(
  { enclave }: Actor,
  uploader: Uploader,
  file: BookFile,
  { id, format, details, cover }: Identified,
  onSent: (bytes: number) => void,
): Promise<Omit<Uploaded, 'index'>> {
  const key = randomBytes(KEY_SIZE);
  const body = encryptBody(key, { libraryId: enclave.libraryId, bookId: id, size: file.size }, file);
  const book = create(wire.BookSchema, {
    id,
    format: wire.BookFormat[format],
    details: toWireDetails(details),
    size: BigInt(file.size),
    blob: await uploader.upload(body, onSent),
    cover: cover ? { blob: await uploader.upload([cover.bytes]), mediaType: cover.mediaType } : undefined,
  });
  return { book, key, result: added(file, { id, ...details, hasCover: cover !== null }, false) };
}

function toWireDetails({ language, description, published, isbn, ...rest }: BookDetails): wire.BookDetails {
  return create(wire.BookDetailsSchema, {
    ...rest,
    language: language ?? '',
    description: description ?? '',
    published: published ?? '',
    isbn: isbn ?? '',
  });
}

/** Returns the ids that someone else added first. */
async function commit({ enclave, pass }: Actor, batch: Uploaded[]): Promise<string[]> {
  if (batch.length === 0) return [];
  return retryConflicts(async () => {
    // Under an older seed, former subscribers could read the new books.
    const access = await pass.refresh();
    const books = await Promise.all(
      batch.map(async ({ book, key }) => ({ book, wrappedKey: await wrapArrival(access, book.id, key) })),
    );
    return (await enclave.write(actions.addBooks, { keyId: access.newest.keyId, books })).duplicates;
  });
}

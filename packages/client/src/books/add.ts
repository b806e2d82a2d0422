import { create, toBinary } from '@bufbuild/protobuf';
import { retryConflicts } from '../actions/conflicts.ts';
import { actions } from '../actions/enclave.ts';
import type { Actor } from '../actor.ts';
import { randomBytes } from '../bytes.ts';
import { findBook } from '../catalogue.ts';
import { RainforestError } from '../errors.ts';
import * as wire from '../gen/rainforest/library/v1/books_pb.ts';
import { KEY_SIZE } from '../symmetric.ts';
import type { AddProgress, AddResult, BookDetails, BookFile, Failure } from '../types.ts';
import { encryptBody } from './body.ts';
import { type Identified, identify } from './identify.ts';
import { BATCH, detailsOf, toWireDetails, uploadCover } from './records.ts';
import { wrapArrival } from './shelves.ts';
import { Uploader } from './uploader.ts';

/** Many books go under one signature, but none waits long to be safe on the ledger. */
const BATCH_WAIT_MS = 2000;

export interface AddOptions {
  onProgress?: (progress: AddProgress) => void;
  /** Stops the work. Books that are uploaded by then are still added and reported, and then the call rejects. */
  signal?: AbortSignal;
}

export interface Offer {
  file: BookFile;
  /** In place of what the file says, if the book is new. */
  details?: Partial<BookDetails>;
}

/** A book as the library has it now. */
export interface Held {
  id: string;
  details: BookDetails;
  hasCover: boolean;
  duplicate: boolean;
}

export type Outcome = Held | { error: Failure };

interface IntakeOptions {
  /** Only tells what would happen. */
  dryRun?: boolean;
  signal?: AbortSignal;
  onProgress: (index: number, bytesDone: number, outcome?: Outcome) => void;
}

/** A book whose body is in the store, and whose key is still in memory alone. */
interface Uploaded {
  book: wire.Book;
  key: Uint8Array;
}

export async function addBooks(
  actor: Actor,
  files: BookFile[],
  { onProgress, signal }: AddOptions,
): Promise<AddResult[]> {
  const resultOf = (outcome: Outcome, index: number): AddResult => {
    const file = files[index]?.name ?? '';
    if ('error' in outcome) return { file, ...outcome };
    const { id, details, hasCover, duplicate } = outcome;
    return { file, id, title: details.title, creators: details.creators, hasCover, duplicate };
  };
  const outcomes = await takeIn(
    actor,
    files.map((file) => ({ file })),
    {
      signal,
      onProgress: (index, bytesDone, outcome) =>
        onProgress?.({ index, bytesDone, ...(outcome && { result: resultOf(outcome, index) }) }),
    },
  );
  return outcomes.map(resultOf);
}

/** Adds each file that the library lacks. */
export async function takeIn(
  actor: Actor,
  offers: Offer[],
  { dryRun, signal, onProgress }: IntakeOptions,
): Promise<Outcome[]> {
  const uploader = new Uploader(actor, signal);
  await uploader.authorize();
  const outcomes: Outcome[] = [];
  // Once the library is out of reach, each further file would only wait for the same answer.
  const outage: [Failure?] = [];
  const finish = (index: number, outcome: Outcome): void => {
    if ('error' in outcome && outcome.error.code === 'UNAVAILABLE') outage[0] ??= outcome.error;
    outcomes[index] = outcome;
    onProgress(index, offers[index]?.file.size ?? 0, outcome);
  };

  let batch: (Uploaded & { index: number; held: Held })[] = [];
  let [recordBytes, committedAt] = [0, Date.now()];
  const commitBatch = async (): Promise<void> => {
    try {
      const duplicates = await commit(actor, batch);
      for (const { index, held } of batch)
        finish(index, { ...held, duplicate: duplicates.includes(held.id) });
    } catch (error) {
      for (const { index } of batch) finish(index, failed(error));
    }
    [batch, recordBytes, committedAt] = [[], 0, Date.now()];
  };

  async function take({ file, details: given }: Offer, index: number): Promise<void> {
    onProgress(index, 0);
    const identified = await identify(actor.enclave.libraryId, file);
    const { id, cover } = identified;
    // A second copy of a file finds the first in the catalogue.
    if (batch.some(({ held }) => held.id === id)) await commitBatch();
    const known = await findBook(actor.server, id);
    const details = known ? detailsOf(known) : { ...identified.details, ...given };
    const held = { id, details, hasCover: known?.hasCover ?? cover !== null, duplicate: known !== null };
    if (known ?? dryRun) {
      finish(index, held);
      return;
    }
    const uploaded = await upload(actor, uploader, file, { ...identified, details }, (bytes) => {
      onProgress(index, Math.min(bytes, file.size));
    });
    batch.push({ ...uploaded, index, held });
    recordBytes += toBinary(wire.BookSchema, uploaded.book).length;
  }

  for (const [index, offer] of offers.entries()) {
    if (signal?.aborted) break;
    if (outage[0]) finish(index, { error: outage[0] });
    else {
      await take(offer, index).catch((error: unknown) => {
        if (!signal?.aborted) finish(index, failed(error));
      });
    }
    const full = batch.length >= BATCH.books || recordBytes >= BATCH.recordBytes;
    if (full || Date.now() - committedAt >= BATCH_WAIT_MS) await commitBatch();
  }
  await commitBatch();
  signal?.throwIfAborted();
  return outcomes;
}

export function failed(error: unknown): { error: Failure } {
  if (error instanceof RainforestError) return { error: { code: error.code, message: error.message } };
  const reason = error instanceof Error ? error.message : String(error);
  return { error: { code: 'BAD_INPUT', message: `The file could not be read: ${reason}` } };
}

async function upload(
  { enclave }: Actor,
  uploader: Uploader,
  file: BookFile,
  { id, format, details, otherNames, cover }: Identified,
  onSent: (bytes: number) => void,
): Promise<Uploaded> {
  const key = randomBytes(KEY_SIZE);
  const body = encryptBody(key, { libraryId: enclave.libraryId, bookId: id, size: file.size }, file);
  const book = create(wire.BookSchema, {
    id,
    format: wire.BookFormat[format],
    details: toWireDetails(details),
    otherNames,
    size: BigInt(file.size),
    blob: await uploader.upload(body, onSent),
    cover: cover ? await uploadCover(uploader, cover) : undefined,
  });
  return { book, key };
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

import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Failure } from '@rainforest/client';
import { saveBook } from '@rainforest/client/node';
import { deriveKeys, SEED_SIZE } from '@rainforest/client/vault';
import { RainforestError } from '@rainforest/protocol/errors';
import { FORMATS } from '@rainforest/protocol/formats';
import { type Book, formatOf, type Keyring, type TitleFile } from '@rainforest/protocol/messages';
import {
  type ArchiveReader,
  decodeArchivedBook,
  decodeKeyring,
  openKeyrings,
} from '@rainforest/protocol/stored';
import { ARCHIVED_BOOKS, blobKey, earlierKeyrings, KEYRING, lastPartOf, type Store } from '@rainforest/store';
import { failureOf } from '../output.ts';

/** In bytes. With the id and the extension, it fits every common file system. */
const MAX_TITLE_BYTES = 160;

export type Exported = { id: string; file: string; title: string } | { id: string; error: Failure };

interface ExportOptions {
  store: Store;
  out: string;
  /** One seed, or two from a vault whose change of keys was interrupted. */
  askSeeds: (libraryId: string) => Promise<Uint8Array>;
  onProgress: (done: number) => void;
}

/** Needs only the store. One book's damage does not stop the others. */
export async function exportBooks({ store, out, askSeeds, onProgress }: ExportOptions): Promise<Exported[]> {
  const stored = await store.get(KEYRING);
  if (!stored)
    throw new RainforestError(
      'NOT_FOUND',
      `${store.location} is not the store of a library that was founded: it has no ${KEYRING}.`,
    );
  const keyring = decodeKeyring(stored.contents);
  const seeds = await askSeeds(keyring.libraryId);
  const earlier = (await earlierKeyrings(store)).flatMap(ifReadable);
  const open = await openArchive(seeds, [keyring, ...earlier]);

  await mkdir(out, { recursive: true });
  const results: Exported[] = [];
  for await (const { key } of store.list(ARCHIVED_BOOKS)) {
    onProgress(results.length);
    try {
      const book = decodeArchivedBook((await store.get(key))?.contents ?? new Uint8Array());
      for (const part of book.files) {
        const file = join(out, fileNameOf(book, part));
        await saveBook(await open(part, (start, end) => readBlob(store, book, part, start, end)), file);
        results.push({ id: book.id, file, title: book.details?.title ?? '' });
      }
    } catch (error) {
      results.push({ id: lastPartOf(key), error: failureOf(error) });
    }
  }
  return results;
}

/** A damaged one fails only the books that need it. */
function ifReadable(keyring: Buffer): Keyring[] {
  try {
    return [decodeKeyring(keyring)];
  } catch {
    return [];
  }
}

/** Wipes the seeds. */
async function openArchive(seeds: Uint8Array, keyrings: Keyring[]): Promise<ArchiveReader> {
  const people = [];
  for (let at = 0; at < seeds.length; at += SEED_SIZE)
    people.push(await deriveKeys(seeds.subarray(at, at + SEED_SIZE)));
  const open = await openKeyrings(people, keyrings);
  for (const keys of people) keys.wipe();
  seeds.fill(0);
  if (!open)
    throw new RainforestError('FORBIDDEN', 'These are not the present keys of a librarian of this library.');
  return open;
}

async function readBlob(
  store: Store,
  { details }: Book,
  { blob }: TitleFile,
  start: number,
  end: number,
): Promise<Uint8Array> {
  const key = blobKey(Buffer.from(blob).toString('hex'));
  const bytes = await store.read(key, { start, end: end - 1 });
  if (!bytes)
    throw new RainforestError('DAMAGED', `The store lacks ${key}, the body of “${details?.title}”.`);
  return buffer(bytes);
}

/** The title, less what a file system or a shell would read into it. The id keeps editions apart. */
function fileNameOf(book: Book, file: TitleFile): string {
  const words = (book.details?.title ?? '').replace(/[^\p{L}\p{M}\p{N},']+/gu, ' ').trim();
  const { read } = new TextEncoder().encodeInto(words, new Uint8Array(MAX_TITLE_BYTES));
  return `${words.slice(0, read)} ${book.id}${FORMATS[formatOf(file)].extension}`.trim();
}

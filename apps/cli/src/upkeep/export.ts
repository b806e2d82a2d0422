import { mkdir, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { correctedDetails } from '@rainforest/catalogue';
import type { Failure } from '@rainforest/client';
import { saveBook } from '@rainforest/client/node';
import { deriveKeys, SEED_SIZE } from '@rainforest/client/vault';
import { writeOpf } from '@rainforest/ebook/calibre';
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

/** In bytes. With the id and the extension, it fits every common file system. A quarter does if it comes twice. */
const MAX_TITLE_BYTES = 160;

export type Exported = { id: string; file: string; title: string } | { id: string; error: Failure };

interface ExportOptions {
  store: Store;
  out: string;
  /** Gives each title a folder, with its details and its cover. */
  isForCalibre: boolean;
  /** One seed, or two from a vault whose change of keys was interrupted. */
  askSeeds: (libraryId: string) => Promise<Uint8Array>;
  onProgress: (done: number) => void;
}

/** Needs only the store. One book's damage does not stop the others. */
export async function exportBooks({
  store,
  out,
  isForCalibre,
  askSeeds,
  onProgress,
}: ExportOptions): Promise<Exported[]> {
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
    const fail = (error: unknown): void => {
      results.push({ id: lastPartOf(key), error: failureOf(error) });
    };
    try {
      const book = decodeArchivedBook((await store.get(key))?.contents ?? new Uint8Array());
      const stem = await stemFor(book, out, isForCalibre);
      for (const part of book.files) {
        const file = stem + FORMATS[formatOf(part)].extension;
        await open(part, (start, end) => readBlob(store, book, part, start, end))
          .then((body) => saveBook(body, file))
          .then(() => results.push({ id: book.id, file, title: book.details?.title ?? '' }), fail);
      }
      if (isForCalibre) await saveSidecars(store, book, stem);
    } catch (error) {
      fail(error);
    }
  }
  return results;
}

/** They have the name of the book's files, so Calibre finds them whether or not it is told that a folder is one book. */
export async function saveSidecars(store: Store, book: Book, stem: string): Promise<void> {
  const { id, details, cover } = book;
  const picture = cover && (await store.get(blobKey(Buffer.from(cover.blob).toString('hex'))));
  const path = picture
    ? `${stem}.${cover.mediaType.replace(/^image\/|\W.*$/g, '').replace('jpeg', 'jpg')}`
    : undefined;
  if (picture && path) await writeFile(path, picture.contents);
  await writeFile(`${stem}.opf`, writeOpf(id, correctedDetails(book), path && basename(path)));
  if (cover && !picture)
    throw new RainforestError('DAMAGED', `The store lacks the cover of “${details?.title}”.`);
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

/** A path less its extension. It has the title, less what a file system or a shell would read into it, and the id, which keeps editions apart. */
async function stemFor({ id, details }: Book, out: string, isForCalibre: boolean): Promise<string> {
  const words = (details?.title ?? '').replace(/[^\p{L}\p{M}\p{N},']+/gu, ' ').trim();
  const room = new Uint8Array(isForCalibre ? MAX_TITLE_BYTES / 4 : MAX_TITLE_BYTES);
  const name = `${words.slice(0, new TextEncoder().encodeInto(words, room).read)} ${id}`.trim();
  if (!isForCalibre) return join(out, name);
  await mkdir(join(out, name), { recursive: true });
  return join(out, name, name);
}

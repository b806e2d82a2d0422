// What a backup takes from the store, each thing verified as far as the server can.
import { createHash } from 'node:crypto';
import { RainforestError } from '@rainforest/protocol/errors';
import { decodeArchivedBook, decodeKeyring } from '@rainforest/protocol/stored';
import {
  ARCHIVED_BOOKS,
  blobKey,
  decodeNameKey,
  type Entry,
  KEYRING,
  lastPartOf,
  NAME_KEYS,
  type Store,
} from '@rainforest/store';
import { bytesOf, type Item, whole } from './archive.ts';
import { type Damage, STORE } from './format.ts';

export const ARCHIVE = 'archive/';
export const BOXES = 'boxes/';
/** A larger blob is read twice, so that it is never held whole. */
const SMALL_BLOB_BYTES = 4 * 2 ** 20;

export class AlteredBlob extends RainforestError {
  constructor() {
    super('DAMAGED', 'It does not have its hash.');
  }
}

/** Fails at the end, unless the bytes are those that the key names. */
export async function* asBlob(key: string, chunks: Item['contents']): AsyncGenerator<Buffer> {
  const digest = createHash('sha256');
  for await (const chunk of chunks) {
    digest.update(chunk);
    yield chunk;
  }
  if (digest.digest('hex') !== lastPartOf(key)) throw new AlteredBlob();
}

export async function hasGoodBlob(store: Store, key: string): Promise<boolean> {
  const chunks = await store.read(key);
  if (!chunks) return false;
  const digest = createHash('sha256');
  for await (const chunk of chunks as AsyncIterable<Buffer>) digest.update(chunk);
  return digest.digest('hex') === lastPartOf(key);
}

/** Undefined if it has been deleted since it was listed. */
export async function readBlob(store: Store, { key, size }: Entry): Promise<Item | undefined> {
  if (size > SMALL_BLOB_BYTES && !(await hasGoodBlob(store, key)) && (await store.stat(key)))
    throw new AlteredBlob();
  const chunks = await store.read(key);
  if (!chunks) return undefined;
  const item = { name: STORE + key, size, contents: asBlob(key, chunks) };
  return size > SMALL_BLOB_BYTES ? item : whole(item.name, await bytesOf(item));
}

/** A box, a name key, or part of the archive, with the keys of the blobs that it names. */
export async function readRecord(
  store: Store,
  key: string,
): Promise<{ contents: Buffer; blobs: string[] } | undefined> {
  const contents = (await store.get(key))?.contents;
  if (!contents) return undefined;
  if (key === KEYRING) decodeKeyring(contents);
  if (key.startsWith(NAME_KEYS)) decodeNameKey(lastPartOf(key), contents);
  const book = key.startsWith(ARCHIVED_BOOKS) ? decodeArchivedBook(contents) : undefined;
  const hashes = [...(book?.files ?? []), book?.cover].flatMap((part) =>
    part ? [Buffer.from(part.blob)] : [],
  );
  return { contents, blobs: hashes.map((hash) => blobKey(hash.toString('hex'))) };
}

export const unfit = (part: Damage['part'], store: Store, key: string, error: unknown): Damage => ({
  part,
  message: `${store.location}/${key} cannot be backed up. ${(error as Error).message.replace(/\.?$/, '.')}`,
});

export const lostBlob = (key: string, record: string): Damage => ({
  part: 'blob',
  message: `${key}, of the book ${lastPartOf(record)}, is missing or damaged.`,
});

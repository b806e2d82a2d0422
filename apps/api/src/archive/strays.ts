import { decodeArchivedBook } from '@rainforest/client/books/archive';
import { ARCHIVED_BOOKS, BLOBS, lastPartOf, type Store } from '@rainforest/store';
import type { BookIndex } from '../catalogue/book-index.ts';
import { blobsOf } from '../catalogue/record.ts';

/**
 * The blobs, last written before a time, that no record names. The archive's records count too:
 * a ledger that was restored from a backup has forgotten the books that came after it.
 */
export async function findStrays(store: Store, index: BookIndex, writtenBefore: Date): Promise<string[]> {
  const strays = new Set<string>();
  for await (const { key, writtenAt } of store.list(BLOBS)) {
    if (writtenAt < writtenBefore && !index.uses(lastPartOf(key))) strays.add(lastPartOf(key));
  }
  if (strays.size === 0) return [];
  for await (const { key } of store.list(ARCHIVED_BOOKS)) {
    const forgotten = index.get(lastPartOf(key)) ? undefined : await store.get(key);
    for (const hash of forgotten ? blobsOf(decodeArchivedBook(forgotten.contents)) : []) strays.delete(hash);
  }
  return [...strays];
}

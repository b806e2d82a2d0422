import { blobsOf, type BookIndex } from '@rainforest/catalogue';
import { decodeArchivedBook } from '@rainforest/protocol/stored';
import { ARCHIVED_BOOKS, BLOBS, lastPartOf, type Store } from '@rainforest/store';

/**
 * The blobs, last written before a time, that no record names. The archive's records count too:
 * a ledger that was restored, or is cut off from the other organisations', lacks the latest books.
 */
export async function findStrays(store: Store, index: BookIndex, writtenBefore: Date): Promise<string[]> {
  const strays = new Set<string>();
  for await (const { key, writtenAt } of store.list(BLOBS)) {
    if (writtenAt < writtenBefore && !index.uses(lastPartOf(key))) strays.add(lastPartOf(key));
  }
  if (strays.size === 0) return [];
  for await (const { key } of store.list(ARCHIVED_BOOKS)) {
    const record = await store.get(key);
    for (const hash of record ? blobsOf(decodeArchivedBook(record.contents)) : []) strays.delete(hash);
  }
  return [...strays];
}

import { ARCHIVE_PROGRESS, AREAS, BLOBS, EARLIER_KEYRING, KEEPERS, KEYRING, UPLOADS } from './keys.ts';
import { claimStore, isStoreOf, reserveStore } from './ownership.ts';
import type { Entry, Store } from './store.ts';

/**
 * Makes `to` the library's store. Run again, it skips the blobs that have arrived. One that is the library's already has
 * outlived a ledger that was restored, so what it holds is newer, and stays. If `from` began as a copy of it, the later
 * of two files stays.
 */
export async function copyStore(
  from: Store,
  to: Store,
  libraryId: string,
  { isReturning = false } = {},
): Promise<void> {
  await reserveStore(to, libraryId);
  const hasSurvived = await isStoreOf(to, libraryId);
  for await (const { key, size, writtenAt } of entriesToCopy(from)) {
    const present = await to.stat(key);
    const isNewer = present && hasSurvived && !(isReturning && present.writtenAt < writtenAt);
    if (key.startsWith(BLOBS) ? present?.size === size : isNewer) continue;
    const contents = await from.read(key);
    if (contents) await to.put(key, contents);
  }
  if (hasSurvived) await adoptSurvivor(to);
  await claimStore(to, libraryId);
}

async function* entriesToCopy(store: Store): AsyncGenerator<Entry> {
  for (const folder of AREAS.folders) if (folder !== UPLOADS && folder !== KEEPERS) yield* store.list(folder);
  for (const key of AREAS.files) {
    const entry = await store.stat(key);
    if (entry) yield entry;
  }
}

/** Readies a store for a ledger that may be older than it, and that will write the archive anew. */
export async function adoptSurvivor(store: Store): Promise<void> {
  const keyring = await store.get(KEYRING);
  if (keyring) await store.put(EARLIER_KEYRING, [keyring.contents]);
  await store.delete(ARCHIVE_PROGRESS);
}

import { ARCHIVE_PROGRESS, BLOBS, EARLIER_KEYRING, KEYRING, OWNER, UPLOADS } from './keys.ts';
import { claimStore, isStoreOf } from './ownership.ts';
import type { Store } from './store.ts';

/**
 * Makes `to` the library's store. Run again, it skips the blobs that have arrived. One that is the library's already has
 * outlived a ledger that was restored, so what it holds is newer, and stays.
 */
export async function copyStore(from: Store, to: Store, libraryId: string): Promise<void> {
  const hasSurvived = await isStoreOf(to, libraryId);
  for await (const { key, size } of from.list('')) {
    if (key.startsWith(UPLOADS) || key === OWNER) continue;
    const present = await to.stat(key);
    if (key.startsWith(BLOBS) ? present?.size === size : present && hasSurvived) continue;
    const contents = await from.read(key);
    if (contents) await to.put(key, contents);
  }
  if (hasSurvived) await adoptSurvivor(to);
  await claimStore(to, libraryId);
}

/** Readies a store for a ledger that may be older than it, and that will write the archive anew. */
export async function adoptSurvivor(store: Store): Promise<void> {
  const keyring = await store.get(KEYRING);
  if (keyring) await store.put(EARLIER_KEYRING, [keyring.contents]);
  await store.delete(ARCHIVE_PROGRESS);
}

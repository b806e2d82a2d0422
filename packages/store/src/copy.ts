import { createHash } from 'node:crypto';
import {
  ARCHIVE_PROGRESS,
  AREAS,
  BLOBS,
  CHECKPOINTS,
  EARLIER_KEYRING,
  EARLIER_KEYRINGS,
  KEEPERS,
  KEYRING,
  UPLOADS,
} from './keys.ts';
import { claimStore, isStoreOf, reserveStore } from './ownership.ts';
import type { Entry, Store } from './store.ts';

/**
 * Makes `to` the library's store. Run again, it skips the blobs that have arrived. One that is the library's already has
 * outlived a ledger that was restored, so what it holds is newer, and stays. If `from` began as a copy of it, the later
 * of two files stays, but for its keyrings and checkpoints, which are of another ledger and so no older versions.
 */
export async function copyStore(
  from: Store,
  to: Store,
  libraryId: string,
  { isReturning = false } = {},
): Promise<void> {
  await reserveStore(to, libraryId);
  const hasSurvived = await isStoreOf(to, libraryId);
  if (hasSurvived) await adoptSurvivor(to);
  for await (const { key, size, writtenAt } of entriesToCopy(from)) {
    if (hasSurvived && key === ARCHIVE_PROGRESS) continue;
    const present = await to.stat(key);
    const mayReplace = isReturning && !isOfOneLedger(key);
    const isNewer = present && hasSurvived && !(mayReplace && present.writtenAt < writtenAt);
    if (key.startsWith(BLOBS) ? present?.size === size : isNewer) continue;
    const contents = await from.read(key);
    if (contents) await to.put(key, contents);
  }
  await claimStore(to, libraryId);
}

const isOfOneLedger = (key: string): boolean =>
  key === KEYRING || key === EARLIER_KEYRING || key.startsWith(CHECKPOINTS);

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
  if (keyring) {
    const key = EARLIER_KEYRINGS + createHash('sha256').update(keyring.contents).digest('hex');
    if (!(await store.stat(key))) await store.put(key, [keyring.contents]);
  }
  await store.delete(ARCHIVE_PROGRESS);
}

/** All that were ever set aside. */
export async function earlierKeyrings(store: Store): Promise<Buffer[]> {
  const keyrings = [await store.get(EARLIER_KEYRING)];
  for await (const { key } of store.list(EARLIER_KEYRINGS)) keyrings.push(await store.get(key));
  return keyrings.flatMap((keyring) => (keyring ? [keyring.contents] : []));
}

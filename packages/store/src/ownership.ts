// A store belongs to one library. Two would each delete the other's blobs as strays.
import { RainforestError } from '@rainforest/client/errors';
import { OWNER } from './keys.ts';
import type { Store } from './store.ts';

const movedMark = (libraryId: string): string => `${libraryId} moved`;

/** Whether it is this library's present store. It refuses another library's. */
export async function isStoreOf(store: Store, libraryId: string): Promise<boolean> {
  const owner = (await store.get(OWNER))?.contents.toString();
  if (owner === undefined || owner === movedMark(libraryId)) return false;
  if (owner === libraryId) return true;
  throw new RainforestError('WRONG_LIBRARY', `The store ${store.location} belongs to another library.`);
}

export async function requireStoreOf(store: Store, libraryId: string): Promise<void> {
  if (await isStoreOf(store, libraryId)) return;
  throw new RainforestError(
    'DAMAGED',
    `The library's store is not at ${store.location}. Mount its disk, restore a backup, or name its new place with --store.`,
  );
}

export async function claimStore(store: Store, libraryId: string): Promise<void> {
  if (!(await isStoreOf(store, libraryId))) await store.put(OWNER, [Buffer.from(libraryId)]);
}

/** Keeps any API that still names this place from starting on it. */
export function markMoved(store: Store, libraryId: string): Promise<void> {
  return store.put(OWNER, [Buffer.from(movedMark(libraryId))]);
}

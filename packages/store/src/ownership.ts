// A store belongs to one library. Two would each delete the other's blobs as strays.
import { RainforestError } from '@rainforest/protocol/errors';
import { AREAS, OWNER } from './keys.ts';
import type { Store } from './store.ts';

const movedMark = (libraryId: string): string => `${libraryId} moved`;
const arrivingMark = (libraryId: string): string => `${libraryId} arriving`;

async function markOf(store: Store): Promise<string | undefined> {
  try {
    const mark = (await store.get(OWNER))?.contents;
    // Some S3 servers answer for a folder with an empty object.
    return mark?.length ? mark.toString() : undefined;
  } catch (error) {
    // Somebody else's folder may have that name.
    if ((error as NodeJS.ErrnoException).code === 'EISDIR') return undefined;
    throw error;
  }
}

/** Whether it is this library's present store. It refuses another library's. */
export async function isStoreOf(store: Store, libraryId: string): Promise<boolean> {
  const owner = await markOf(store);
  if ([undefined, movedMark(libraryId), arrivingMark(libraryId)].includes(owner)) return false;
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

/** Comes before the first write to a place. It refuses one that lacks something, or where the library's files would meet others'. */
export async function reserveStore(store: Store, libraryId: string): Promise<void> {
  const isUnmarked = !(await isStoreOf(store, libraryId)) && (await markOf(store)) === undefined;
  if (isUnmarked) await requireVacant(store);
  await store.probe();
  // A move or a restore that is cut short can then be run again.
  if (isUnmarked) await store.put(OWNER, [Buffer.from(arrivingMark(libraryId))]);
}

async function requireVacant(store: Store): Promise<void> {
  for (const name of [OWNER, ...AREAS.files, ...AREAS.folders.map((folder) => folder.slice(0, -1))]) {
    if (!(await store.holds(name))) continue;
    throw new RainforestError(
      'BAD_INPUT',
      `${store.location} is in use: it already has "${name}", which a library would write to. Give --store a place of its own, such as ${store.location}/rainforest.`,
    );
  }
}

export async function claimStore(store: Store, libraryId: string): Promise<void> {
  if (!(await isStoreOf(store, libraryId))) await store.put(OWNER, [Buffer.from(libraryId)]);
}

/** Keeps any API that still names this place from starting on it. */
export function markMoved(store: Store, libraryId: string): Promise<void> {
  return store.put(OWNER, [Buffer.from(movedMark(libraryId))]);
}

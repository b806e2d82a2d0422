// A store is kept by one data folder of each organisation. A copy of that folder names the same store, and must leave it alone.
import { randomUUID } from 'node:crypto';
import { realpath, stat } from 'node:fs/promises';
import { sep } from 'node:path';
import { KEEPERS, type Store } from '@rainforest/store';
import { z } from 'zod';
import { readIfPresent, writeDurably } from './files.ts';
import { Folder } from './layout.ts';
import { type NetworkFile, ownName, readNetworkFile } from './network-file.ts';
import { storeOf } from './store-location.ts';
import { parseRecord } from './versioned.ts';
import { lastServedAt, Whereabouts, whereaboutsOf } from './whereabouts.ts';

const KEEPER_FILE = 'keeper.json';

/** The store and its keeper hold the same record. */
const Keeping = z.object({
  format: z.literal(1),
  /** New at each start and stop, so that an older copy of the folder has another. */
  turn: z.string(),
  isServing: z.boolean(),
  folder: Whereabouts,
  /** A copy of the store has the record too, which says nothing of it. */
  store: z.string(),
  /** For a copy: the folder and the store that it parted from. */
  original: z.object({ path: z.string(), store: z.string() }).optional(),
});
type Keeping = z.infer<typeof Keeping>;

export interface Keeper {
  path: string;
  /** False if it is on another machine, in another container, or where this user may not look. */
  isInSight: boolean;
}

export const keeperKey = (network: NetworkFile): string => KEEPERS + ownName(network);

/** The same for every path that leads to a store. */
export async function trueLocation({ folder, location }: Store): Promise<string> {
  return folder === undefined ? location : realpath(folder).catch(() => location);
}

export async function ownKeeping(folder: Folder): Promise<Keeping | undefined> {
  return parseRecord(Keeping, await readIfPresent(folder.path(KEEPER_FILE)));
}

async function storedKeeping(network: NetworkFile, store: Store): Promise<Keeping | undefined> {
  const stored = parseRecord(Keeping, (await store.get(keeperKey(network)))?.contents.toString());
  return stored?.store === (await trueLocation(store)) ? stored : undefined;
}

/** The other folder that keeps this store. Undefined if this one keeps it, or has taken the keeper's place. */
export async function otherKeeper(
  folder: Folder,
  network: NetworkFile,
  store: Store,
): Promise<Keeper | undefined> {
  const here = await whereaboutsOf(folder.root);
  if ((await trueLocation(store)).startsWith(here.path + sep)) return undefined;
  const [stored, own] = await Promise.all([storedKeeping(network, store), ownKeeping(folder)]);
  const isSameFolder = stored?.folder.inode === here.inode;

  let isUnseen = stored?.folder.machine !== here.machine;
  // A store has no record until its keeper has been started by a build that writes one.
  for (const path of stored ? [stored.folder.path] : [own?.original?.path, await lastServedAt(folder)]) {
    if (path === undefined) continue;
    if (await isHidden(path)) {
      isUnseen ||= !isSameFolder;
    } else if (await isRival(path, folder, network, store)) {
      // The keeper may have been renamed, and a copy put in its place.
      if (isSameFolder && (await whereaboutsOf(path).catch(() => here)).inode !== here.inode)
        return undefined;
      return { path, isInSight: true };
    }
  }
  if (!stored) return undefined;
  // Containers can share a name and a path, so a keeper that has not stopped may be running, whatever its path shows.
  const mayBeRunning = stored.isServing && !isSameFolder;
  // Nothing shows whether an unseen folder still exists. One that was moved is as the keeper last stopped.
  const isSuccessor = !mayBeRunning && (!isUnseen || own?.turn === stored.turn);
  return isSuccessor ? undefined : { path: stored.folder.path, isInSight: false };
}

const isForbidden = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === 'EACCES';

/** Whether this user may not even see if anything is there, as in another's home folder. */
const isHidden = (path: string): Promise<boolean> => stat(path).then(() => false, isForbidden);

/** Whether another folder, at that path, is of the same organisation and names the same store. */
async function isRival(path: string, folder: Folder, network: NetworkFile, store: Store): Promise<boolean> {
  try {
    const [there, here, theirs] = await Promise.all([stat(path), stat(folder.root), readNetworkFile(path)]);
    if (there.dev === here.dev && there.ino === here.ino) return false;
    if (theirs?.libraryId !== network.libraryId || ownName(theirs) !== ownName(network)) return false;
    return (await trueLocation(await storeOf(new Folder(path), theirs))) === (await trueLocation(store));
  } catch (error) {
    // Another user's folder cannot be read, but it is there.
    return isForbidden(error);
  }
}

/** Whether the store has seen more than this folder has, as when an old copy is put back. */
export async function isBehind(folder: Folder, network: NetworkFile, store: Store): Promise<boolean> {
  const [stored, own] = await Promise.all([storedKeeping(network, store), ownKeeping(folder)]);
  if (!stored) return false;
  return (
    stored.turn !== own?.turn ||
    (stored.isServing && stored.folder.inode !== (await whereaboutsOf(folder.root)).inode)
  );
}

/** Makes the folder the store's keeper. */
export async function keepStore(
  folder: Folder,
  network: NetworkFile,
  store: Store,
  { isServing = false, original }: Partial<Pick<Keeping, 'isServing' | 'original'>> = {},
): Promise<void> {
  const keeping: Keeping = {
    format: 1,
    turn: randomUUID(),
    isServing,
    folder: await whereaboutsOf(folder.root),
    store: await trueLocation(store),
    original: original ?? (await ownKeeping(folder))?.original,
  };
  await store.put(keeperKey(network), [Buffer.from(JSON.stringify(keeping))]);
  await writeDurably(folder.path(KEEPER_FILE), JSON.stringify(keeping));
}

/** Records that the keeper has stopped, unless another folder has become the keeper meanwhile. */
export async function recordStop(folder: Folder, network: NetworkFile, store: Store): Promise<void> {
  const [stored, own] = await Promise.all([storedKeeping(network, store), ownKeeping(folder)]);
  if (stored && stored.turn === own?.turn) await keepStore(folder, network, store);
}

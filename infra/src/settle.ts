// Gives a folder its store, whether the folder is new, restored, moved or a copy.
import { existsSync } from 'node:fs';
import { lstat, unlink } from 'node:fs/promises';
import { RainforestError } from '@rainforest/protocol/errors';
import { ifMissing } from '@rainforest/protocol/if-missing';
import {
  adoptSurvivor,
  claimStore,
  copyStore,
  isStoreOf,
  markMoved,
  NAME_KEYS,
  openStore,
  requireStoreOf,
  reserveStore,
  type Store,
} from '@rainforest/store';
import { servedLayout } from './addresses.ts';
import { publishCheckpoints } from './checkpoints/list.ts';
import { retireForeignKey } from './checkpoints/own-key.ts';
import {
  isBehind,
  type Keeper,
  keeperKey,
  keepStore,
  otherKeeper,
  ownKeeping,
  recordStop,
  trueLocation,
} from './keeper.ts';
import type { Folder, Programs } from './layout.ts';
import { type NetworkFile, updateNetworkFile } from './network-file.ts';
import { locationOf, storeOf } from './store-location.ts';

interface Start {
  folder: Folder;
  network: NetworkFile;
  programs: Programs;
  log: (step: string) => void;
}

export interface Settled {
  location: string;
  /** Comes once nothing writes any more. It never fails. */
  leave: () => Promise<void>;
}

/** Opens the library's store, after copying it to `wanted` if that is another. The old one keeps its files, but for the name keys. */
export async function settleFolder(start: Start, wanted: string | undefined): Promise<Settled> {
  const { folder, network, log } = start;
  const store = await settleStore(start, wanted);
  const isKeeper = !(await otherKeeper(folder, network, store));
  // Members can read while the store's disk is full or read-only. Each signature looks at its key again.
  const serveOn = (error: unknown): void => {
    log(`Could not record this start in ${store.location} (${String(error)}). Serving all the same`);
  };
  if (await retireForeignKey({ ...start, store: isKeeper ? store : undefined }).catch(serveOn))
    log('This folder has been upgraded, moved, copied or put back, so its next checkpoint has a new key');
  if (!isKeeper) return { location: store.location, leave: () => Promise.resolve() };
  await keepStore(folder, network, store, { isServing: true }).catch(serveOn);
  return { location: store.location, leave: () => recordStop(folder, network, store).catch(() => undefined) };
}

async function settleStore(start: Start, wanted: string | undefined): Promise<Store> {
  const { folder, network, log } = start;
  const { libraryId } = network;
  const current = await storeOf(folder, network);
  const named = wanted === undefined ? current : await openStore(wanted);
  if (!existsSync(folder.path('ledger'))) {
    await reserveStore(named, libraryId);
    await claimStore(named, libraryId);
    return remember(folder, network, named);
  }

  const isThereAlready = await isStoreOf(named, libraryId);
  // An empty store in place of a lost one would go into the backups, and push the good ones out.
  if (!isThereAlready) await requireStoreOf(current, libraryId);
  const keeper = isThereAlready ? await otherKeeper(folder, network, named) : undefined;
  if (keeper) log(keptElsewhere(named, keeper, network));
  // A consortium has one ledger however many copies there are, so its books must all go to one store.
  if (!keeper || network.organisations.length > 1) return moveStore(start, current, named);

  await requireStoreOf(current, libraryId);
  if (!(await otherKeeper(folder, network, current))) return moveStore(start, current, current);
  const source = await remember(folder, network, await openStore(await trueLocation(current)));
  // A link to the store is copied as a link.
  if ((await lstat(folder.path('store')).catch(ifMissing))?.isSymbolicLink())
    await unlink(folder.path('store'));
  return moveStore(start, source, await storeOf(folder, {}));
}

function keptElsewhere({ location }: Store, { path, isInSight }: Keeper, network: NetworkFile): string {
  const [where, remedy] = isInSight
    ? [path, 'stop that library, remove or rename its folder']
    : [
        `another folder, last seen at ${path}, which may be on another machine or still running`,
        `delete ${keeperKey(network)} in that store`,
      ];
  const outcome =
    network.organisations.length > 1 ? 'publishes no checkpoints there' : 'leaves that store alone';
  return `${location} is the store of ${where}, so this folder is a copy, and ${outcome}. If it replaces the original for good, ${remedy}, and start this one with --store ${location}`;
}

async function moveStore({ folder, network, log }: Start, from: Store, to: Store): Promise<Store> {
  const { libraryId } = network;
  const target = await trueLocation(to);
  if ((await trueLocation(from)) === target || !(await isStoreOf(from, libraryId))) {
    await to.probe();
    if (network.organisations.length === 1 && (await isBehind(folder, network, to))) await adoptSurvivor(to);
    return remember(folder, network, to);
  }

  const original = await otherKeeper(folder, network, from);
  const isReturning = (await ownKeeping(folder))?.original?.store === target;
  await reserveStore(to, libraryId);
  log(`Copying the store from ${from.location} to ${to.location}`);
  await copyStore(from, to, libraryId, { isReturning });
  // The original may have gone on since it was copied.
  if (original) await adoptSurvivor(to);
  if (original ?? isReturning) await publishCheckpoints(folder, network, to);
  await keepStore(folder, network, to, {
    original: original && { path: original.path, store: await trueLocation(from) },
  });
  await remember(folder, network, to);
  if (original) return to;
  await markMoved(from, libraryId);
  // Nothing would erase them there when an account closes.
  for await (const { key } of from.list(NAME_KEYS)) await from.delete(key);
  return to;
}

async function remember(folder: Folder, network: NetworkFile, store: Store): Promise<Store> {
  const location = locationOf(folder, store);
  if (location !== network.store) await updateNetworkFile(folder.root, (file) => (file.store = location));
  network.store = location;
  return store;
}

/** Readies the store that a restore is about to fill. One that has outlived its ledger keeps what is newer. */
export async function receiveStore(folder: Folder, network: NetworkFile, store: Store): Promise<void> {
  const hasSurvived = await isStoreOf(store, network.libraryId);
  const keeper = hasSurvived ? await otherKeeper(folder, network, store) : undefined;
  if (keeper?.isInSight && (await servedLayout(keeper.path, network))) {
    throw new RainforestError(
      'CONFLICT',
      `${store.location} is the store of the library that is running in ${keeper.path}. Stop that one, or restore without --store.`,
    );
  }
  await reserveStore(store, network.libraryId);
  if (hasSurvived) await adoptSurvivor(store);
}

import { existsSync } from 'node:fs';
import {
  claimStore,
  copyStore,
  isStoreOf,
  markMoved,
  openStore,
  requireStoreOf,
  type Store,
} from '@rainforest/store';
import type { Folder } from './layout.ts';
import { type NetworkFile, updateNetworkFile } from './network-file.ts';

export function storeOf(folder: Folder, { store }: Pick<NetworkFile, 'store'>): Promise<Store> {
  return openStore(store ?? folder.path('store'));
}

/** As the network file keeps it. The folder's own store is not named, so that the folder can move. */
export function locationOf(folder: Folder, { location }: Store): string | undefined {
  return location === folder.path('store') ? undefined : location;
}

/** Opens the library's store, after copying it to `wanted` if that is another. The old one keeps its files. */
export async function settleStore(
  folder: Folder,
  network: NetworkFile,
  wanted: string | undefined,
  log: (step: string) => void,
): Promise<Store> {
  const current = await storeOf(folder, network);
  const store = wanted === undefined ? current : await openStore(wanted);
  const { libraryId } = network;
  const isThereAlready = await isStoreOf(store, libraryId);
  const isMoving = store.location !== current.location;
  if (!existsSync(folder.path('ledger'))) await claimStore(store, libraryId);
  // An empty store in place of a lost one would go into the backups, and push the good ones out.
  else if (!isThereAlready) await requireStoreOf(current, libraryId);
  if (!isMoving) return store;

  const mustCopy = await isStoreOf(current, libraryId);
  if (mustCopy) {
    log(`Copying the store from ${current.location} to ${store.location}`);
    await copyStore(current, store, libraryId);
  }
  await updateNetworkFile(folder.root, (file) => (file.store = locationOf(folder, store)));
  if (mustCopy) await markMoved(current, libraryId);
  return store;
}

import { claimStore, copyStore, openStore, type Store } from '@rainforest/store';
import type { Folder } from './layout.ts';
import { type NetworkFile, updateNetworkFile } from './network-file.ts';

export function storeOf(folder: Folder, { store }: Pick<NetworkFile, 'store'>): Promise<Store> {
  return openStore(store ?? folder.path('store'));
}

/** As the network file keeps it. The folder's own store is not named, so that the folder can move. */
export function locationOf(folder: Folder, { location }: Store): string | undefined {
  return location === folder.path('store') ? undefined : location;
}

/** Opens the library's store, after copying it to `wanted` if that is another. The old one is left as it is. */
export async function settleStore(
  folder: Folder,
  network: NetworkFile,
  wanted: string | undefined,
  log: (step: string) => void,
): Promise<Store> {
  const current = await storeOf(folder, network);
  const store = wanted === undefined ? current : await openStore(wanted);
  await claimStore(store, network.libraryId);
  if (store.location !== current.location) {
    log(`Copying the store from ${current.location} to ${store.location}`);
    await copyStore(current, store);
    await updateNetworkFile(folder.root, (file) => (file.store = locationOf(folder, store)));
  }
  return store;
}

import { join, sep } from 'node:path';
import { openStore, type Store } from '@rainforest/store';
import type { Folder } from './layout.ts';
import type { NetworkFile } from './network-file.ts';
import { lastServedAt } from './whereabouts.ts';

export async function storeOf(folder: Folder, { store }: Pick<NetworkFile, 'store'>): Promise<Store> {
  if (store === undefined) return openStore(folder.path('store'));
  // A store that was named inside the data folder has moved with it.
  const before = await lastServedAt(folder);
  return openStore(
    before && store.startsWith(before + sep) ? join(folder.root, store.slice(before.length)) : store,
  );
}

/** As the network file keeps it. The folder's own store is not named, so that the folder can move. */
export function locationOf(folder: Folder, { location }: Store): string | undefined {
  return location === folder.path('store') ? undefined : location;
}

// The list of checkpoints in the data folder, and its copy in the store, where every copy of the API finds it.
import { readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { ifMissing } from '@rainforest/protocol/if-missing';
import { checkpointsKey, EARLIER_CHECKPOINTS, type Store } from '@rainforest/store';
import { makePrivateFolder, writeDurably } from '../files.ts';
import type { Folder } from '../layout.ts';
import { type NetworkFile, ownName } from '../network-file.ts';

/** Within the data folder. The key beside it is never backed up: two copies of it would sign under one index. */
export const CHECKPOINT_LIST = 'checkpoints/list.jsonl';

const beginsWith = (list: Buffer, start: Buffer): boolean => list.subarray(0, start.length).equals(start);

export async function readList(folder: Folder): Promise<Buffer> {
  return (await readFile(folder.path(CHECKPOINT_LIST)).catch(ifMissing)) ?? Buffer.alloc(0);
}

/** A list in the store that this one does not go on from is set aside, and never overwritten. */
export async function publishCheckpoints(folder: Folder, network: NetworkFile, store: Store): Promise<void> {
  const [list, key] = [await readList(folder), checkpointsKey(ownName(network))];
  const stored = (await store.get(key))?.contents ?? Buffer.alloc(0);
  if (stored.equals(list)) return;
  if (!beginsWith(list, stored))
    await store.put(`${EARLIER_CHECKPOINTS}${ownName(network)}-${Date.now()}`, [stored]);
  await (list.length > 0 ? store.put(key, [list]) : store.delete(key));
}

/** For a folder that has no key, and may be older than its store. */
export async function rejoinCheckpoints(
  folder: Folder,
  network: NetworkFile,
  store: Store,
  isShared: boolean,
): Promise<void> {
  const stored = (await store.get(checkpointsKey(ownName(network))))?.contents;
  // The other organisations still have the blocks that the later ones sign.
  if (!isShared || !stored || !beginsWith(stored, await readList(folder)))
    return publishCheckpoints(folder, network, store);
  const path = folder.path(CHECKPOINT_LIST);
  await makePrivateFolder(dirname(path));
  await writeDurably(path, stored.toString());
}

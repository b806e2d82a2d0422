// A key signs only as the very file that its last signature left, where it was left. Any other may have a twin.
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { hasCode } from '@rainforest/protocol/errors';
import { checkpointsKey, type Store } from '@rainforest/store';
import { z } from 'zod';
import { lockFolder } from '../data-folder.ts';
import { readIfPresent, writeDurably } from '../files.ts';
import type { Folder, Programs } from '../layout.ts';
import { type NetworkFile, ownName } from '../network-file.ts';
import { parseRecord } from '../versioned.ts';
import { Whereabouts, whereaboutsOf } from '../whereabouts.ts';
import { readList, rejoinCheckpoints } from './list.ts';

const KEY = 'checkpoints/key';
/** A folder, so that it can be locked. The signer locks `checkpoints/` itself. */
const BINDING_FOLDER = 'checkpoints/binding';
const BINDING = `${BINDING_FOLDER}/key.json`;

const Binding = z.object({ format: z.literal(1), key: Whereabouts, listBytes: z.int() });

interface Signer {
  folder: Folder;
  network: NetworkFile;
  /** Undefined for a copy whose store is still the original's. */
  store: Store | undefined;
  programs: Programs;
}

/** Runs `work` in its turn, after deleting a key that is not this folder's own. The next signature makes a new one. */
export async function withOwnKey<Result>(signer: Signer, work: () => Promise<Result>): Promise<Result> {
  const { folder, network, store } = signer;
  const release = await takeTurn(signer);
  try {
    if (existsSync(folder.path(KEY)) && !(await isOwnKey(signer))) {
      await rm(folder.path(KEY));
      if (store) await rejoinCheckpoints(folder, network, store, network.organisations.length > 1);
    }
    return await work().finally(() => bind(folder));
  } finally {
    await release();
  }
}

/** At a start. Returns whether the folder had a key that it may not use. */
export async function retireForeignKey(signer: Signer): Promise<boolean> {
  const hasKey = (): boolean => existsSync(signer.folder.path(KEY));
  return hasKey() && withOwnKey(signer, () => Promise.resolve(!hasKey()));
}

async function takeTurn({ folder, programs }: Signer): Promise<() => Promise<void>> {
  for (;;) {
    try {
      return (await lockFolder(folder.path(BINDING_FOLDER), programs.fabric, 'Another is signing.')).release;
    } catch (error) {
      if (!hasCode(error, 'CONFLICT')) throw error;
    }
  }
}

const readBinding = async (folder: Folder): Promise<z.infer<typeof Binding> | undefined> =>
  parseRecord(Binding, await readIfPresent(folder.path(BINDING)));

async function isOwnKey({ folder, network, store }: Signer): Promise<boolean> {
  const binding = await readBinding(folder);
  // Nothing shows that a key from before bindings is not an old copy that was put back.
  if (!binding || !isDeepStrictEqual(binding.key, await whereaboutsOf(folder.path(KEY)))) return false;
  // A snapshot that is rolled back keeps even its inodes, but a store elsewhere remembers what was signed since.
  const published = (await store?.stat(checkpointsKey(ownName(network))))?.size ?? 0;
  return published <= binding.listBytes;
}

async function bind(folder: Folder): Promise<void> {
  if (!existsSync(folder.path(KEY))) return;
  const before = await readBinding(folder);
  const key = await whereaboutsOf(folder.path(KEY));
  // A list that has been lost since does not make its key an old one.
  const earlierBytes = isDeepStrictEqual(before?.key, key) ? (before?.listBytes ?? 0) : 0;
  const binding = { format: 1, key, listBytes: Math.max(earlierBytes, (await readList(folder)).length) };
  if (!isDeepStrictEqual(binding, before)) await writeDurably(folder.path(BINDING), JSON.stringify(binding));
}

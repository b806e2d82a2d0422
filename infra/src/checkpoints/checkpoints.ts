// Signs and audits a ledger, through infra/fabric/checkpoint.
import { mkdir, readFile, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { RainforestError, reportedError } from '@rainforest/client/errors';
import { ifMissing } from '@rainforest/client/node/if-missing';
import { checkpointsKey, EARLIER_CHECKPOINTS, requireStoreOf, type Store } from '@rainforest/store';
import { writeDurably } from '../files.ts';
import { Folder, type Programs } from '../layout.ts';
import { type NetworkFile, ownName, requireNetworkFile } from '../network-file.ts';
import { CommandError, Processes } from '../processes.ts';
import { storeOf } from '../store-location.ts';

/** Within the data folder. The key beside it is never backed up: two copies of it would sign under one index. */
export const CHECKPOINT_LIST = 'checkpoints/list.jsonl';

export interface Checkpoint {
  number: number;
  madeAt: string;
  height: number;
  blockHash: string;
  publicKey: string;
  fingerprint: string;
  /** How many signatures its key had made before. */
  index: number;
}

export interface AuditReport {
  libraryId: string;
  last: Checkpoint;
  copies: { of: 'orderer' | 'peer'; height: number; altered: { block: number; reason: string } | null }[];
}

interface SignOptions {
  data: string;
  programs: Programs;
  /** Signs only if this generation has no checkpoint, and fails until the peer's blocks reach the height. */
  rotation?: { generation: number; height: number };
  processes?: Processes;
}

/** Works whether or not the library is being served. */
export async function signCheckpoint({
  data,
  programs,
  rotation,
  processes,
}: SignOptions): Promise<Checkpoint> {
  const folder = new Folder(resolve(data));
  const network = await requireNetworkFile(folder.root);
  const store = await storeOf(folder, network);
  await requireStoreOf(store, network.libraryId);
  const options = rotation ? [`--generation=${rotation.generation}`, `--height=${rotation.height}`] : [];
  const signed = await run<Checkpoint>(
    programs,
    ['sign', folder.root, network.libraryId, ...options],
    processes,
  );
  await publishCheckpoints(folder, network, store);
  return signed;
}

/** Copies the list to the store, where every copy of the API finds it. */
async function publishCheckpoints(folder: Folder, network: NetworkFile, store: Store): Promise<void> {
  const path = folder.path(CHECKPOINT_LIST);
  let list: Buffer;
  // Another signer may have published a longer list just before this one landed.
  do {
    list = await readFile(path);
    await store.put(checkpointsKey(ownName(network)), [list]);
  } while ((await stat(path)).size !== list.length);
}

/** After a restore. A store that survived may have later checkpoints, which are never overwritten. */
export async function rejoinCheckpoints(
  folder: Folder,
  network: NetworkFile,
  store: Store,
  isShared: boolean,
): Promise<void> {
  const [path, key] = [folder.path(CHECKPOINT_LIST), checkpointsKey(ownName(network))];
  const restored = (await readFile(path).catch(ifMissing)) ?? Buffer.alloc(0);
  const stored = (await store.get(key))?.contents;
  if (stored && !stored.equals(restored)) {
    // The other organisations still have the blocks that they sign.
    if (isShared && stored.subarray(0, restored.length).equals(restored)) {
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      return writeDurably(path, stored.toString());
    }
    await store.put(`${EARLIER_CHECKPOINTS}${ownName(network)}-${Date.now()}`, [stored]);
  }
  await (restored.length > 0 ? store.put(key, [restored]) : store.delete(key));
}

interface AuditOptions {
  /** A data folder, or a folder of one node's block files. */
  data: string;
  /** By default, the data folder's own list. */
  checkpoints?: string;
  /** Public keys or fingerprints, in lower-case hex. */
  keys: string[];
  programs: Programs;
}

export async function audit({ data, checkpoints, keys, programs }: AuditOptions): Promise<AuditReport> {
  if (!(await stat(data)).isDirectory()) {
    throw new RainforestError('BAD_INPUT', `${data} is a file. Name the folder that holds the blocks.`);
  }
  const list = checkpoints === undefined ? resolve(data, CHECKPOINT_LIST) : resolve(checkpoints);
  if (!(await stat(list).catch(() => undefined))?.isFile()) {
    throw new RainforestError('NOT_FOUND', `${list} is no file of checkpoints. Name one with --checkpoints.`);
  }
  return run(programs, ['audit', resolve(data), list, ...keys]);
}

async function run<Result>(programs: Programs, args: string[], processes = new Processes()): Promise<Result> {
  try {
    return JSON.parse(
      await processes.run({ program: programs.fabric, args: ['checkpoint', ...args] }),
    ) as Result;
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    // What has no code is the system's word on a file.
    const [, code = 'BAD_INPUT', message = error.message] = /^([A-Z_]+): (.*)/.exec(error.message) ?? [];
    throw reportedError(code, message);
  }
}

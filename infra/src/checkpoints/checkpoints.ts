// Signs and audits a ledger, through infra/fabric/checkpoint.
import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { RainforestError, reportedError } from '@rainforest/protocol/errors';
import { requireStoreOf } from '@rainforest/store';
import { otherKeeper } from '../keeper.ts';
import { Folder, type Programs } from '../layout.ts';
import { requireNetworkFile } from '../network-file.ts';
import { CommandError, Processes } from '../processes.ts';
import { storeOf } from '../store-location.ts';
import { CHECKPOINT_LIST, publishCheckpoints } from './list.ts';
import { withOwnKey } from './own-key.ts';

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
  const ownStore = (await otherKeeper(folder, network, store)) ? undefined : store;
  return withOwnKey({ folder, network, store: ownStore, programs }, async () => {
    const signed = await run<Checkpoint>(
      programs,
      ['sign', folder.root, network.libraryId, ...options],
      processes,
    );
    if (ownStore) await publishCheckpoints(folder, network, ownStore);
    return signed;
  });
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

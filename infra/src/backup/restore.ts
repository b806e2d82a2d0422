import { readdir, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { hasCode, RainforestError } from '@rainforest/protocol/errors';
import {
  ARCHIVED_BOOKS,
  BLOBS,
  claimStore,
  isKey,
  LAST_BACKUP,
  lastPartOf,
  NAME_KEYS,
  readNameKey,
  type Store,
} from '@rainforest/store';
import { repairLedger } from '../blocks/upkeep.ts';
import { verifiedBlocks } from '../blocks/verified.ts';
import { rejoinCheckpoints } from '../checkpoints/list.ts';
import { claimEmptyFolder } from '../data-folder.ts';
import { flush, makePrivateFolder } from '../files.ts';
import { keepStore } from '../keeper.ts';
import { Folder, type Programs } from '../layout.ts';
import { writeNetworkFile } from '../network-file.ts';
import { receiveStore } from '../settle.ts';
import { locationOf, storeOf } from '../store-location.ts';
import { bytesOf, type Item } from './archive.ts';
import { blocksFolder, cutBlocks, joinRuns } from './block-files.ts';
import { openBackupFolder } from './continuous/choose.ts';
import { damaged, type Secret } from './encryption.ts';
import { BLOCKS, type Damage, FILES, STORE } from './format.ts';
import { checkKeys } from './keys.ts';
import { openBackupFile, type Source } from './source.ts';
import { AlteredBlob, asBlob, hasGoodBlob, lostBlob, readRecord } from './store-items.ts';

/** Where a continuous backup's blocks wait until all have come. */
const RUNS = 'runs';

export interface RestoreOptions {
  /** A backup's file, or the folder of a continuous one. */
  file: string;
  data: string;
  secret: Secret;
  /** By default it is in the new folder, wherever the original's was. */
  store?: string;
  /** For a continuous backup. By default, its end. */
  at?: Date;
  programs: Programs;
  onProgress?: (bytes: number) => void;
}

export interface Restored {
  /** It holds all that was confirmed before this time. */
  madeAt: string;
  /** The file, or the folder of the history that was taken. */
  from: string;
  passedOver: string[];
  /** Other organisations hold the ledger too, and give it what has happened since. */
  isShared: boolean;
  /** What neither the backup nor the store had whole. All else is restored. */
  damaged: Damage[];
}

/** Makes a data folder from a backup, and verifies it. After a failure the folder is empty again. */
export async function restore(options: RestoreOptions): Promise<Restored> {
  const { data, programs, onProgress } = options;
  const folder = new Folder(resolve(data));
  const source = await openSource(options);
  const { network, madeAt } = source;
  const store = await storeOf(folder, { store: options.store });

  const { processes, release } = await claimEmptyFolder(folder.root, programs.fabric);
  const before = await readdir(folder.root);
  try {
    await receiveStore(folder, network, store);
    const goodBlobs = new Set<string>();
    let bytes = 0;
    const damage = await source.unpack(async (item) => {
      if (item.name.startsWith(STORE)) await putInStore(item, store, goodBlobs, source.path);
      else await putInFolder(item, folder, source.path);
      onProgress?.((bytes += item.size));
    });
    await settleBlocks(folder, source, programs);
    const keys = await checkKeys(folder, network, programs);
    damage.push(...keys.damage.map(({ part, message }) => ({ part, message })));
    for await (const lost of lostBlobs(store, goodBlobs)) damage.push(lost);

    await claimStore(store, network.libraryId);
    await store.put(LAST_BACKUP, [Buffer.from(madeAt)]);
    // A backup has only the orderer's blocks, from which the repair makes its Raft log.
    const isShared = (await repairLedger(folder, network.libraryId, programs, processes)).orderers > 1;
    await rejoinCheckpoints(folder, network, store, isShared);
    await keepStore(folder, network, store);
    // Last, since it makes the folder a library.
    await writeNetworkFile(folder.root, { ...network, store: locationOf(folder, store) });
    return { madeAt, from: source.path, passedOver: source.passedOver ?? [], isShared, damaged: damage };
  } catch (error) {
    const made = (await readdir(folder.root)).filter((name) => !before.includes(name));
    await Promise.all(made.map((name) => rm(folder.path(name), { recursive: true, force: true })));
    throw error;
  } finally {
    await release();
  }
}

async function openSource({ file, secret, at }: RestoreOptions): Promise<Source> {
  if ((await stat(file)).isDirectory()) return openBackupFolder(file, secret, at);
  if (!at) return openBackupFile(file, secret);
  throw new RainforestError(
    'BAD_INPUT',
    `${file} holds one moment only. --at needs the folder that \`serve --backup-to\` writes.`,
  );
}

async function putInStore(item: Item, store: Store, goodBlobs: Set<string>, source: string): Promise<void> {
  const key = item.name.slice(STORE.length);
  if (!isKey(key)) throw damaged(source);
  if (key.startsWith(NAME_KEYS)) {
    // A name that the store has erased since the backup stays erased.
    const present = await readNameKey(store, lastPartOf(key));
    if (!present || present === 'unused') await store.put(key, [await bytesOf(item)]);
    return;
  }
  if (!key.startsWith(BLOBS)) {
    // A store that outlived the ledger has newer notes and records than the backup.
    if (!(await store.stat(key))) await store.put(key, [await bytesOf(item)]);
    return;
  }
  try {
    const isThere = await hasGoodBlob(store, key).catch(() => false);
    if (!isThere) await store.put(key, asBlob(key, item.contents));
    goodBlobs.add(key);
  } catch (error) {
    // It is reported later, if a book needs it.
    if (!(error instanceof AlteredBlob)) throw error;
  }
}

async function putInFolder(item: Item, folder: Folder, source: string): Promise<void> {
  const isRun = /^blocks\/\d+-\d+$/.test(item.name);
  if (!isRun && !/^files(\/\w[\w.-]*)+$/.test(item.name)) throw damaged(source);
  const path = isRun
    ? folder.path(RUNS, item.name.slice(BLOCKS.length))
    : folder.path(item.name.slice(FILES.length));
  await makePrivateFolder(dirname(path));
  // Whole or not at all, since another file of the backup may have it too.
  await writeFile(path, await bytesOf(item), { mode: 0o600 });
  if (!isRun) await flush(path);
}

/** Verifies the blocks that are to stay, and cuts off the rest. */
async function settleBlocks(
  folder: Folder,
  { path, network, end }: Source,
  programs: Programs,
): Promise<void> {
  const blocks = folder.path(blocksFolder(network.libraryId));
  await joinRuns(folder.path(RUNS), blocks);
  let [height, bytes] = [0, 0];
  try {
    for await (const { time, record } of verifiedBlocks(folder, network.libraryId, programs)) {
      if (end && height >= end.height && time > end.until) break;
      [height, bytes] = [height + 1, bytes + record.length];
    }
  } catch (cause) {
    if (!hasCode(cause, 'DAMAGED')) throw cause;
    const message = `Block ${height} of the ledger in ${path} is damaged. Restore another backup.`;
    throw new RainforestError('DAMAGED', message, { cause });
  }
  if (height < (end?.height ?? 1)) throw damaged(path);
  await cutBlocks(blocks, bytes);
}

async function* lostBlobs(store: Store, good: Set<string>): AsyncGenerator<Damage> {
  for await (const { key } of store.list(ARCHIVED_BOOKS)) {
    // The first start writes the archive anew, so a record that cannot be read is no loss.
    const record = await readRecord(store, key).catch(() => undefined);
    for (const blob of record?.blobs ?? [])
      if (!good.has(blob) && !(await hasGoodBlob(store, blob).catch(() => false))) yield lostBlob(blob, key);
  }
}

import { rename, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { RainforestError } from '@rainforest/protocol/errors';
import {
  ARCHIVE_PROGRESS,
  BLOBS,
  LAST_BACKUP,
  NAME_KEYS,
  requireStoreOf,
  type Store,
} from '@rainforest/store';
import { verifiedBlocks } from '../blocks/verified.ts';
import { CHECKPOINT_LIST } from '../checkpoints/list.ts';
import { flush } from '../files.ts';
import { requireIntact } from '../intact.ts';
import { otherKeeper } from '../keeper.ts';
import { Folder, type Programs } from '../layout.ts';
import { NETWORK_FILE, type NetworkFile, requireNetworkFile } from '../network-file.ts';
import { storeOf } from '../store-location.ts';
import { type Item, whole, writeArchive } from './archive.ts';
import { blockFile, blocksFolder, runsOf } from './block-files.ts';
import type { Protection } from './encryption.ts';
import { BACKUP_FORMAT, type Damage, FILES, MANIFEST, type Manifest, STORE } from './format.ts';
import { checkKeys, readFiles, STEWARD_FILES } from './keys.ts';
import { ARCHIVE, BOXES, lostBlob, readBlob, readRecord, unfit } from './store-items.ts';

export interface BackupOptions {
  data: string;
  out: string;
  protection: Protection;
  programs: Programs;
  onProgress?: (bytes: number) => void;
}

export interface Backup extends Manifest {
  /** `out`, unless there is damage. */
  file: string;
  damaged: Damage[];
}

interface Library {
  folder: Folder;
  network: NetworkFile;
  store: Store;
  programs: Programs;
}

/**
 * Works whether or not the library is being served, and never pauses it. `out` may hold the last good copy of what
 * is damaged now, so it is replaced only by a backup that has everything.
 */
export async function backUp({
  data,
  out,
  protection,
  programs,
  onProgress,
}: BackupOptions): Promise<Backup> {
  const folder = new Folder(resolve(data));
  const network = await requireNetworkFile(folder.root);
  // Before `requireIntact`, which would call a file that this user may not read missing.
  await readFiles(folder);
  requireIntact(folder, network);
  requireSettled(network);
  const store = await storeOf(folder, network);
  await requireStoreOf(store, network.libraryId);
  const manifest: Manifest = {
    format: BACKUP_FORMAT,
    libraryId: network.libraryId,
    madeAt: new Date().toISOString(),
  };
  const damaged: Damage[] = [];
  async function* counted(): AsyncGenerator<Item> {
    let bytes = 0;
    for await (const item of itemsOf({ folder, network, store, programs }, manifest, damaged)) {
      yield item;
      onProgress?.((bytes += item.size));
    }
  }
  const incomplete = `${out}.incomplete`;
  await writeArchive(incomplete, counted(), protection);
  if (damaged.length > 0) return { ...manifest, file: incomplete, damaged };
  await rename(incomplete, out).finally(() => rm(incomplete, { force: true }));
  await flush(resolve(out, '..'));
  if (!(await otherKeeper(folder, network, store)))
    await store.put(LAST_BACKUP, [Buffer.from(manifest.madeAt)]);
  return { ...manifest, file: out, damaged };
}

/** Blocks from before a step of the migration would not restore with keys from after it. */
export function requireSettled(now: NetworkFile, before = now): void {
  if (!now.migration.begun && now.migration.done === before.migration.done) return;
  throw new RainforestError(
    'CONFLICT',
    'A backup cannot overlap a step of `rainforest network migrate`. Let that step end, and make the backup again.',
  );
}

/**
 * The order makes it consistent. A blob that the ledger names was either copied before the blocks, or is under a day old,
 * and so is not deleted before the second pass finds it. The checkpoints come before the blocks that they sign.
 */
async function* itemsOf(library: Library, manifest: Manifest, damaged: Damage[]): AsyncGenerator<Item> {
  const { folder, network, store, programs } = library;
  yield whole(MANIFEST, Buffer.from(JSON.stringify(manifest)));
  for (const [path, bytes] of await readFiles(folder, [NETWORK_FILE])) yield whole(FILES + path, bytes);
  const met = new Set<string>();
  yield* blobsOf(store, met, damaged);
  for (const [path, bytes] of await readFiles(folder, [CHECKPOINT_LIST, ...STEWARD_FILES]))
    yield whole(FILES + path, bytes);
  yield* blocksOf(library);

  const keys = await checkKeys(folder, network, programs);
  damaged.push(...keys.damage.map(({ part, message }) => ({ part, message })));
  for (const [path, bytes] of keys.files) yield whole(FILES + path, bytes);

  const named = new Map<string, string>();
  for (const prefix of [ARCHIVE, BOXES, NAME_KEYS]) {
    for await (const { key } of store.list(prefix)) {
      if (key === ARCHIVE_PROGRESS) continue;
      const record = await readRecord(store, key).catch(
        (error: unknown) => void damaged.push(unfit('record', store, key, error)),
      );
      for (const blob of record?.blobs ?? []) named.set(blob, key);
      if (record) yield whole(STORE + key, record.contents);
    }
  }
  yield* blobsOf(store, met, damaged);
  for (const [blob, key] of named) if (!met.has(blob)) damaged.push(lostBlob(blob, key));
  requireSettled(await requireNetworkFile(folder.root), network);
}

async function* blobsOf(store: Store, met: Set<string>, damaged: Damage[]): AsyncGenerator<Item> {
  for await (const entry of store.list(BLOBS)) {
    if (met.has(entry.key)) continue;
    met.add(entry.key);
    const item = await readBlob(store, entry).catch(
      (error: unknown) => void damaged.push(unfit('blob', store, entry.key, error)),
    );
    if (item) yield item;
  }
}

async function* blocksOf({ folder, network: { libraryId }, programs }: Library): AsyncGenerator<Item> {
  let files = 0;
  for await (const { records } of runsOf(verifiedBlocks(folder, libraryId, programs)))
    yield whole(FILES + join(blocksFolder(libraryId), blockFile(files++)), records);
  if (files > 0) return;
  throw new RainforestError(
    'NOT_FOUND',
    `${folder.root} has no ledger yet. Start it once with \`rainforest serve\`.`,
  );
}

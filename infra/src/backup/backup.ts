import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { RainforestError } from '@rainforest/client/errors';
import { ARCHIVE_PROGRESS, BLOBS, LAST_BACKUP, requireStoreOf, type Store } from '@rainforest/store';
import { pack, type Pack } from 'tar-stream';
import { CHECKPOINT_LIST } from '../checkpoints/checkpoints.ts';
import { finish, flush, UNFINISHED } from '../files.ts';
import { requireIntact } from '../intact.ts';
import { Folder } from '../layout.ts';
import { NETWORK_FILE, type NetworkFile, requireNetworkFile } from '../network-file.ts';
import { storeOf } from '../store-location.ts';
import { encrypt, type Protection } from './encryption.ts';
import { BACKUP_FORMAT, blocksFolder, FILES, MANIFEST, type Manifest, STORE } from './format.ts';

const KEYS = ['channel', 'enclave', 'governor.key', 'setup-code'];
/** What else the store holds lasts for minutes, or is made again. */
const RECORDS = ['archive/', 'boxes/'];

export interface BackupOptions {
  data: string;
  out: string;
  protection: Protection;
  onProgress?: (bytes: number) => void;
}

interface Item {
  name: string;
  size: number;
  contents: AsyncIterable<Buffer> | Buffer[];
}

/** Works whether or not the library is being served, and never pauses it. `out` is replaced only by a whole backup. */
export async function backUp({ data, out, protection, onProgress }: BackupOptions): Promise<Manifest> {
  const folder = new Folder(resolve(data));
  const network = await requireNetworkFile(folder.root);
  requireIntact(folder, network);
  requireSettled(network);
  if (!existsSync(folder.path(blocksFolder(network.libraryId)))) {
    throw new RainforestError(
      'NOT_FOUND',
      `${folder.root} has no ledger yet. Start it once with \`rainforest serve\`.`,
    );
  }
  const store = await storeOf(folder, network);
  await requireStoreOf(store, network.libraryId);
  const manifest: Manifest = {
    format: BACKUP_FORMAT,
    libraryId: network.libraryId,
    madeAt: new Date().toISOString(),
  };
  const archive = pack();
  const encrypted = await encrypt(archive as AsyncIterable<Buffer>, protection);
  try {
    await Promise.all([
      pipeline(encrypted, createWriteStream(out + UNFINISHED, { mode: 0o600 })),
      fill(archive, itemsOf(folder, store, manifest), onProgress),
    ]);
    requireSettled(await requireNetworkFile(folder.root), network);
    await flush(out + UNFINISHED);
    await finish(out);
  } finally {
    archive.destroy();
    await rm(out + UNFINISHED, { force: true });
  }
  await store.put(LAST_BACKUP, [Buffer.from(manifest.madeAt)]);
  return manifest;
}

/** Blocks from before a step of the migration would not restore with keys from after it. */
function requireSettled(now: NetworkFile, before = now): void {
  if (!now.migration.begun && now.migration.done === before.migration.done) return;
  throw new RainforestError(
    'CONFLICT',
    'A backup cannot overlap a step of `rainforest network migrate`. Let that step end, and make the backup again.',
  );
}

async function fill(
  archive: Pack,
  items: AsyncIterable<Item>,
  onProgress: BackupOptions['onProgress'],
): Promise<void> {
  let bytes = 0;
  for await (const { name, size, contents } of items) {
    await pipeline(contents, archive.entry({ name, size, mode: 0o600 }));
    onProgress?.((bytes += size));
  }
  archive.finalize();
}

/**
 * The order makes it consistent. A blob that the ledger names was either copied before the blocks, or is under a day old,
 * and so is not deleted before the second pass finds it. The checkpoints come before the blocks that they sign.
 */
async function* itemsOf(folder: Folder, store: Store, manifest: Manifest): AsyncGenerator<Item> {
  yield whole(MANIFEST, Buffer.from(JSON.stringify(manifest)));
  yield whole(FILES + NETWORK_FILE, await readFile(folder.path(NETWORK_FILE)));
  const copied = new Set<string>();
  yield* blobsOf(store, copied);
  yield* filesOf(folder, CHECKPOINT_LIST);
  yield* blocksOf(folder, blocksFolder(manifest.libraryId));
  for (const path of KEYS) yield* filesOf(folder, path);
  for (const prefix of RECORDS) {
    for await (const { key } of store.list(prefix)) {
      const value = key === ARCHIVE_PROGRESS ? undefined : await store.get(key);
      if (value) yield whole(STORE + key, value.contents);
    }
  }
  yield* blobsOf(store, copied);
}

const whole = (name: string, contents: Buffer): Item => ({
  name,
  size: contents.length,
  contents: [contents],
});

async function* blobsOf(store: Store, copied: Set<string>): AsyncGenerator<Item> {
  for await (const { key, size } of store.list(BLOBS)) {
    const contents = copied.has(key) ? undefined : await store.read(key);
    copied.add(key);
    if (contents) yield { name: STORE + key, size, contents };
  }
}

/** Blocks are only ever appended, so the files as they are now hold a ledger, and at worst half a block after it. */
async function* blocksOf(folder: Folder, path: string): AsyncGenerator<Item> {
  const names = (await readdir(folder.path(path))).sort().map((name) => join(path, name));
  const files = await Promise.all(
    names.map(async (name) => ({ name, size: (await stat(folder.path(name))).size })),
  );
  for (const { name, size } of files) {
    yield {
      name: FILES + name,
      size,
      contents: size > 0 ? createReadStream(folder.path(name), { end: size - 1 }) : [],
    };
  }
}

async function* filesOf(folder: Folder, path: string): AsyncGenerator<Item> {
  if (!existsSync(folder.path(path)) || path.endsWith(UNFINISHED)) return;
  if (!(await stat(folder.path(path))).isDirectory())
    yield whole(FILES + path, await readFile(folder.path(path)));
  else for (const name of await readdir(folder.path(path))) yield* filesOf(folder, join(path, name));
}

import { readdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import {
  adoptSurvivor,
  BLOBS,
  claimStore,
  isKey,
  isStoreOf,
  LAST_BACKUP,
  type Store,
} from '@rainforest/store';
import { type Extract, extract } from 'tar-stream';
import { rejoinCheckpoints } from '../checkpoints/checkpoints.ts';
import { claimEmptyFolder } from '../data-folder.ts';
import { flush, makePrivateFolder } from '../files.ts';
import { Folder, type Programs } from '../layout.ts';
import { NETWORK_FILE, type NetworkFile, parseNetworkFile, writeNetworkFile } from '../network-file.ts';
import { locationOf, storeOf } from '../store-location.ts';
import { parseVersioned } from '../versioned.ts';
import { damaged, decrypt, type Pieces, type Secret } from './encryption.ts';
import { BACKUP_FORMAT, FILES, MANIFEST, Manifest, STORE } from './format.ts';

const MAX_JSON_BYTES = 2 ** 20;

type Entry = Extract extends AsyncIterable<infer Each> ? Each : never;

export interface RestoreOptions {
  file: string;
  data: string;
  secret: Secret;
  /** By default it is in the new folder, wherever the original's was. */
  store?: string;
  programs: Programs;
  onProgress?: (bytes: number) => void;
}

export interface Restored extends Manifest {
  /** Other organisations hold the ledger too, and give it what has happened since. */
  isShared: boolean;
}

/** Makes a data folder from a backup. After a failure the folder is empty again. */
export async function restore({
  file,
  data,
  secret,
  store: location,
  programs,
  onProgress,
}: RestoreOptions): Promise<Restored> {
  const folder = new Folder(resolve(data));
  const entries = entriesOf(file, await decrypt(file, secret));
  const source = { path: file, kind: 'a Rainforest backup', code: 'DAMAGED' } as const;
  const manifest = parseVersioned(Manifest, BACKUP_FORMAT, await nextText(entries, MANIFEST), source);
  const network: NetworkFile = parseNetworkFile(await nextText(entries, FILES + NETWORK_FILE), file);
  const store = await storeOf(folder, { store: location });

  const { processes, release } = await claimEmptyFolder(folder.root, programs.fabric);
  const before = await readdir(folder.root);
  try {
    if (await isStoreOf(store, network.libraryId)) await adoptSurvivor(store);
    let bytes = 0;
    for await (const entry of entries) {
      await unpack(entry, folder, store, file);
      onProgress?.((bytes += entry.header.size));
    }
    await claimStore(store, network.libraryId);
    await store.put(LAST_BACKUP, [Buffer.from(manifest.madeAt)]);
    const orderers = await processes.run({
      program: programs.fabric,
      args: ['rebuild-log', folder.path('ledger', 'orderer'), network.libraryId],
    });
    const isShared = Number(orderers) > 1;
    await rejoinCheckpoints(folder, network, store, isShared);
    // Last, since it makes the folder a library.
    await writeNetworkFile(folder.root, { ...network, store: locationOf(folder, store) });
    return { ...manifest, isShared };
  } catch (error) {
    const made = (await readdir(folder.root)).filter((name) => !before.includes(name));
    await Promise.all(made.map((name) => rm(folder.path(name), { recursive: true, force: true })));
    throw error;
  } finally {
    await release();
  }
}

async function* entriesOf(file: string, plain: Pieces): AsyncGenerator<Entry, void> {
  const archive = extract();
  // A failure also reaches whoever is reading an entry.
  const read = pipeline(plain, archive).then(
    () => true,
    () => false,
  );
  try {
    yield* archive;
  } catch {
    throw damaged(file);
  }
  if (!(await read)) throw damaged(file);
}

/** Empty unless the next entry is the small one of that name. */
async function nextText(entries: AsyncGenerator<Entry, void>, name: string): Promise<string> {
  const { value } = await entries.next();
  return value?.header.name === name && value.header.size <= MAX_JSON_BYTES
    ? text(value).catch(() => '')
    : '';
}

async function unpack(entry: Entry, folder: Folder, store: Store, file: string): Promise<void> {
  const { name, type, size } = entry.header;
  async function* contents(): AsyncGenerator<Buffer> {
    let received = 0;
    try {
      for await (const chunk of entry as AsyncIterable<Buffer>) {
        received += chunk.length;
        yield chunk;
      }
    } catch {
      throw damaged(file);
    }
    if (received !== size) throw damaged(file);
  }
  const key = name.slice(STORE.length);
  if (type === 'file' && name.startsWith(STORE) && isKey(key)) {
    // A store that outlived the ledger has newer notes and records than the backup.
    if (key.startsWith(BLOBS) || !(await store.stat(key))) await store.put(key, contents());
    else entry.resume();
  } else if (type === 'file' && /^files(\/\w[\w.-]*)+$/.test(name)) {
    const path = join(folder.root, name.slice(FILES.length));
    await makePrivateFolder(dirname(path));
    await writeFile(path, contents(), { mode: 0o600 });
    await flush(path);
  } else {
    throw damaged(file);
  }
}

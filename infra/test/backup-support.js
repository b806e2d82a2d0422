// A released library's folder, with its real blocks, keys and books, to back up with no node running.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import {
  cpSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { blobKey, openStore, readBackupTrouble } from '@rainforest/store';
import { keygen } from '@rainforest/toolkit';
import { ContinuousBackup } from '../src/backup/continuous/continuous-backup.ts';
import { verifiedBlocks } from '../src/blocks/verified.ts';
import { Folder, requireNetworkFile, restore } from '../src/index.ts';
import { programs } from './support.js';

const root = mkdtempSync(join(tmpdir(), 'rainforest-backup-'));
process.on('exit', () => rmSync(root, { recursive: true, force: true }));
let made = 0;
export const scratch = (name) => join(root, `${++made}-${name}`);

export function sampleOf(format) {
  const folder = scratch('sample');
  const packed = readFileSync(new URL(`../../e2e/released/format-${format}.tar.br`, import.meta.url));
  mkdirSync(folder);
  execFileSync('tar', ['-x', '-C', folder], { input: brotliDecompressSync(packed) });
  return join(folder, 'data');
}

const sample = sampleOf(2);
export const { publicKey, privateKey } = await keygen('ML-KEM-768');

export async function blocksIn(data) {
  const { libraryId } = await requireNetworkFile(data);
  return Array.fromAsync(verifiedBlocks(new Folder(data), libraryId, programs));
}

/** Its backup sees only the first `height` blocks, so raising that commits more. */
export async function openLibrary(from = sample) {
  const data = scratch('data');
  cpSync(from, data, { recursive: true });
  const [network, store] = [await requireNetworkFile(data), await openStore(join(data, 'store'))];
  const library = {
    data,
    store,
    blocks: await blocksIn(data),
    height: Infinity,
    events: [],
    path: (...parts) => join(data, ...parts),
    trouble: () => readBackupTrouble(store, 'org1'),
    write(key, contents) {
      mkdirSync(dirname(library.path('store', key)), { recursive: true });
      writeFileSync(library.path('store', key), contents);
    },
    addBlob(size = 1000) {
      const bytes = randomBytes(size);
      const key = blobKey(createHash('sha256').update(bytes).digest('hex'));
      library.write(key, bytes);
      return key;
    },
    /** As a start of `serve` does. */
    backUpTo: (target, protection = { publicKey }) =>
      new ContinuousBackup({
        folder: new Folder(data),
        network,
        store,
        programs,
        target,
        protection,
        report: (event) => library.events.push(event),
        async *blocksFrom(number) {
          yield* library.blocks.slice(number, library.height);
        },
      }),
  };
  return library;
}

export async function catchUp(library, backup) {
  assert.equal(await backup.attempt(), null, library.events.join('\n'));
}

export async function restored(file, options = {}) {
  const data = scratch('restored');
  const result = await restore({ file, data, secret: { privateKey }, programs, ...options });
  return { ...result, data, read: (key) => readFileSync(join(data, 'store', key), 'utf8') };
}

/** From each file's path within the folder to its SHA-256. */
export function filesIn(folder, pattern = '**') {
  const paths = globSync(pattern, { cwd: folder }).filter((path) => statSync(join(folder, path)).isFile());
  const hashOf = (path) =>
    createHash('sha256')
      .update(readFileSync(join(folder, path)))
      .digest('hex');
  return Object.fromEntries(paths.sort().map((path) => [path, hashOf(path)]));
}

export const sizeOf = (folder) =>
  Object.keys(filesIn(folder)).reduce((sum, path) => sum + statSync(join(folder, path)).size, 0);

export async function assertRestores(target, library, options) {
  const { data, damaged } = await restored(target, options);
  assert.deepEqual(damaged, []);
  const kept =
    '{channel/**,enclave/*,governor.key,checkpoints/list.jsonl,store/{blobs,boxes,archive/books}/**}';
  assert.deepEqual(filesIn(data, kept), filesIn(library.data, kept));
  const hashes = (blocks) => blocks.map(({ hash }) => hash);
  assert.deepEqual(hashes(await blocksIn(data)), hashes(library.blocks.slice(0, library.height)));
}

export { flipBit } from './flip-bit.js';

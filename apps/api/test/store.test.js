import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { test } from 'node:test';
import { Max } from '@rainforest/protocol/limits';
import { openStore } from '@rainforest/store';
import { BlobStore } from '../src/store/blob-store.ts';
import { sha256 } from './support/fake-enclave.js';

const PART_SIZE = Max.UPLOAD_PART_BYTES;
const parts = [Buffer.alloc(PART_SIZE, 'fern'), Buffer.from('the end')];
const blob = Buffer.concat(parts);
const hash = sha256(blob).toString('hex');

const unfinishedIn = (uploads) => [
  ...readdirSync(uploads).filter((name) => name !== 'drafts'),
  ...readdirSync(join(uploads, 'drafts')),
];

async function newStore(t) {
  const folder = mkdtempSync(join(tmpdir(), 'rainforest-store-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const store = new BlobStore(await openStore(folder));
  const send = (id) => Promise.all(parts.map((bytes, part) => store.putPart(id, part, [bytes])));
  return {
    store,
    send,
    uploads: join(folder, 'uploads'),
    path: join(folder, 'blobs', hash.slice(0, 2), hash),
  };
}

test('parts become one blob, however often it is finished', async (t) => {
  const { store, send, uploads, path } = await newStore(t);
  await store.putPart('a', 1, [Buffer.from('replaced later')]);
  await send('a');
  await Promise.all([1, 2, 3].map(() => store.finish('a', blob.length, hash)));
  await store.finish('a', blob.length, hash);
  assert.ok(readFileSync(path).equals(blob));
  assert.equal(String(await buffer(await store.read(hash, PART_SIZE - 2, PART_SIZE + 2))), 'rnthe');
  assert.deepEqual(unfinishedIn(uploads), []);
});

test('a missing, short or changed part makes no blob, and can be sent again', async (t) => {
  const { store, uploads } = await newStore(t);
  const finish = () => store.finish('a', blob.length, hash);
  await store.putPart('a', 1, [Buffer.from('THE END')]);
  await assert.rejects(finish, { code: 'NOT_FOUND', message: /Part 0/ });
  await store.putPart('a', 0, [parts[0].subarray(1)]);
  await assert.rejects(finish, { code: 'BAD_INPUT', message: /Part 0/ });
  await store.putPart('a', 0, [parts[0]]);
  await assert.rejects(finish, { code: 'DAMAGED' });
  assert.equal(await store.size(hash), undefined);
  assert.deepEqual(unfinishedIn(uploads), ['a']);
  await store.putPart('a', 1, [parts[1]]);
  await finish();
  assert.equal(await store.size(hash), blob.length);
});

test('uploading a blob again mends it', async (t) => {
  const { store, send, path } = await newStore(t);
  await send('a');
  await store.finish('a', blob.length, hash);
  writeFileSync(path, Buffer.alloc(blob.length));
  await send('b');
  await store.finish('b', blob.length, hash);
  assert.ok(readFileSync(path).equals(blob));
});

const [IDLE, NEW, RESUMED] = ['a', 'b', 'c'].map((digit) => digit.repeat(32));

test('a sweep deletes only idle uploads', async (t) => {
  const { store, send, uploads } = await newStore(t);
  await Promise.all([IDLE, RESUMED, NEW].map(send));
  for (const part of [`${IDLE}/0`, `${IDLE}/1`, `${RESUMED}/0`]) utimesSync(join(uploads, part), 0, 0);
  await store.sweep(new Date(1000));
  assert.deepEqual(unfinishedIn(uploads).sort(), [NEW, RESUMED]);
});

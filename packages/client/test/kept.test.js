import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { test } from 'node:test';
import { DeviceStore } from '../src/reading/device-store.ts';
import { KeptBooks } from '../src/reading/kept.ts';
import { memoryStore } from './support/memory-store.js';

const HOUR_MS = 3_600_000;

function device(quota) {
  const [store, secret] = [memoryStore(), randomBytes(32)];
  const actor = { account: '1', store, keys: { secret: () => secret }, enclave: { libraryId: 'library' } };
  const books = new KeptBooks(actor, quota);
  function put(id, bytes, { contentId = id, ...options } = {}) {
    const source = { read: async (at, length) => bytes.subarray(at, at + length) };
    const file = { id, contentId, format: 'PDF', size: bytes.length };
    return books.put({ id, title: id }, file, source, { isPinned: false, ...options });
  }
  const read = async (id) => Buffer.from(await (await books.open(await books.get(id))).read(0, 2 ** 30));
  const ids = async () => (await books.list()).map(({ fileId }) => fileId).join();
  const pieces = async () => (await new DeviceStore(actor).names('piece-')).length;
  return { actor, store, books, put, read, ids, pieces };
}

test('the book that was opened longest ago makes way, and a pinned one never does', async (t) => {
  t.mock.timers.enable({ apis: ['Date'] });
  const { books, put, read, ids, pieces } = device(250);
  for (const id of ['a', 'b', 'c']) {
    await put(id, randomBytes(100), { isPinned: id === 'a' });
    t.mock.timers.tick(2 * HOUR_MS);
  }
  await read('b');
  await put('d', randomBytes(100));
  assert.deepEqual([await ids(), await pieces()], ['a,b,d', 3]);
  assert.deepEqual(await books.usage(), { used: 200, quota: 250, pinned: 100 });
  await books.pin('b');
  await put('e', randomBytes(200));
  assert.equal(await ids(), 'a,b,e');
});

test('a copy stays until its replacement is whole, and an open book never mixes the two', async () => {
  const { store, books, put, read, pieces } = device();
  const [first, second] = [randomBytes(600_000), randomBytes(1_100_000)];
  await put('a', first);
  const stopped = new AbortController();
  const options = { contentId: 'a2', signal: stopped.signal, onStored: () => stopped.abort() };
  await assert.rejects(put('a', second, options), { name: 'AbortError' });
  const { put: write } = store;
  store.put = () => Promise.reject(new DOMException('Full.', 'QuotaExceededError'));
  await assert.rejects(put('a', second, { contentId: 'a2' }), { code: 'TOO_LARGE' });
  store.put = write;
  assert.deepEqual([first.equals(await read('a')), await pieces()], [true, 2]);

  const open = await books.open(await books.get('a'));
  await put('a', second, { contentId: 'a2' });
  assert.deepEqual([second.equals(await read('a')), await pieces()], [true, 3]);
  await assert.rejects(open.read(0, 1), { code: 'NOT_FOUND' });
});

test('a book that format 2 kept is pinned and opens, and what a closed page left is freed', async () => {
  const { actor, books, read, pieces } = device();
  const entries = new DeviceStore(actor);
  const alias = await entries.alias('a');
  await entries.putJson(`kept-${alias}`, {
    id: 'a',
    title: 'Old',
    format: 'EPUB',
    size: 4,
    addedAt: '2020-01-01T00:00:00Z',
  });
  for (const name of [alias, await entries.alias('unfinished')])
    await entries.put(`piece-${name}-0`, Buffer.from('text'));
  const [{ fileId, contentId, isPinned, formats }, ...others] = await books.list();
  assert.deepEqual([fileId, contentId, isPinned, formats, others], ['a', 'a', true, ['EPUB'], []]);
  for (let opening = 0; opening < 2; opening++) assert.equal(String(await read('a')), 'text');
  assert.equal(await pieces(), 1);
});

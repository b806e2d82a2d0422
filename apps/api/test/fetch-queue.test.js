import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { setImmediate as settled } from 'node:timers/promises';
import { ask, BLOCK_SIZES } from '@rainforest/pq-wasm/fetch';
import { blobKey, openStore } from '@rainforest/store';
import { Answerer } from '../src/fetch/answerer.ts';
import { BlobRows } from '../src/fetch/blob-rows.ts';
import { FetchQueue } from '../src/fetch/queue.ts';
import { ANSWERER } from './support/server.js';

/** A queue whose passes are listed by their queries, and end when the test says so. */
function heldQueue() {
  const passes = [];
  let end;
  const queue = new FetchQueue({
    answer({ queries }) {
      passes.push(queries.join(' '));
      return new Promise((resolve) => (end = () => resolve({ answers: queries, unreadable: 0 })));
    },
  });
  function join(
    query,
    { key = 'ferns', blocks = 1, caller = 'her', signal = new AbortController().signal } = {},
  ) {
    const crowd = { key, rowSize: blocks * BLOCK_SIZES.row, locate: async () => [] };
    return Array.fromAsync(queue.answer({ crowd, query, caller, signal }));
  }
  async function drain() {
    for (let ended = 0; await settled(true), ended < passes.length; ended++) end();
  }
  return { queue, passes, join, drain };
}

test('those who wait on one crowd share a pass, and a long answer lets others go between its parts', async () => {
  const { passes, join, drain } = heldQueue();
  const answers = [join('long', { key: 'atlases', blocks: 601 }), join('a'), join('b', { key: 'mosses' })];
  for (const query of 'cdefghij') answers.push(join(query));
  await drain();
  assert.deepEqual(passes, ['long', 'a c d e f g h i', 'b', 'j', 'long', 'long']);
  assert.deepEqual((await Promise.all(answers)).slice(0, 4), [['long', 'long', 'long'], ['a'], ['b'], ['c']]);
});

test('the queue is bounded for each caller and in all, and one who leaves frees her place', async () => {
  const { queue, passes, join, drain } = heldQueue();
  const leaving = new AbortController();
  const staying = [join('running'), ...Array.from({ length: 63 }, () => join('hers'))];
  const left = join('left', { signal: leaving.signal });
  await assert.rejects(join('refused'), { code: 'RATE_LIMITED' });
  staying.push(...Array.from({ length: 64 }, () => join('his', { caller: 'him' })));
  await assert.rejects(join('refused', { caller: 'another' }), { code: 'RATE_LIMITED' });
  leaving.abort();
  await assert.rejects(left, { name: 'AbortError' });
  staying.push(join('admitted'));
  await drain();
  assert.deepEqual((await Promise.all(staying)).at(-1), ['admitted']);
  assert.doesNotMatch(passes.join(), /left|refused/);
  assert.equal(queue.length, 0);
});

test('an answerer that dies fails its pass, and is replaced', async (t) => {
  const answerer = new Answerer(ANSWERER);
  t.after(() => answerer.close());
  const { query, open } = await ask(2, 1);
  const pass = { rows: [Buffer.from('fern'), Buffer.from('moss')], blocks: 1, queries: [query] };
  const doomed = answerer.answer(pass);
  process.kill(answerer.pid, 'SIGKILL');
  await assert.rejects(doomed, { code: 'UNAVAILABLE' });
  const [answer] = (await answerer.answer(pass)).answers;
  assert.equal(Buffer.from(open(answer)).toString('utf8', 0, 5), 'moss\0');
});

/** Rows from a store that is not on this machine, with room in the cache for two parts. */
async function remoteRows(t) {
  const folder = mkdtempSync(join(tmpdir(), 'rainforest-rows-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const [store, cache] = [await openStore(join(folder, 'store')), join(folder, 'rows')];
  const remote = {
    reads: 0,
    fails: () => false,
    stat: (key) => (remote.fails(key) ? Promise.reject(new Error('refused')) : store.stat(key)),
    async read(key, range) {
      await remote.stat(key);
      remote.reads++;
      return store.read(key, range);
    },
  };
  const put = (blob, text) => store.put(blobKey(blob), [Buffer.from(text)]);
  await Promise.all([put('aa', 'fern'), put('bb', 'liverwort'), put('cc', 'moss')]);
  const rows = new BlobRows(remote, cache, 2 * 4096);
  const read = ({ path }) =>
    readdirSync(cache).some((name) => path.endsWith(name)) ? readFileSync(path, 'utf8') : null;
  const texts = async (blobs, start = 0) => (await rows.locate(blobs, start, 5)).map(read);
  return { rows, remote, cache, put, texts };
}

test('the cache of rows serves parts again, and shrinks to its bound after a larger pass', async (t) => {
  const { rows, remote, cache, put, texts } = await remoteRows(t);
  assert.deepEqual(await texts(['aa', 'bb'], 5), ['', 'wort']);
  assert.deepEqual([await texts(['aa', 'bb'], 5), remote.reads], [['', 'wort'], 1]);
  assert.deepEqual(await texts(['aa', 'bb', 'cc']), ['fern', 'liver', 'moss']);
  await texts([]);
  assert.equal(readdirSync(cache).length, 2);

  await texts(['aa']);
  await put('aa', 'mended');
  rows.forget('aa');
  assert.deepEqual(await texts(['aa']), ['mende']);
  rmSync(cache, { recursive: true });
  assert.deepEqual(await texts(['aa']), ['mende']);
});

test('a blob that the bucket lacks or refuses is left out, but an outage fails the pass', async (t) => {
  const { remote, texts } = await remoteRows(t);
  remote.fails = (key) => key.endsWith('bb');
  assert.deepEqual(await texts(['aa', 'bb', 'dd']), ['fern', null, null]);
  remote.fails = () => true;
  await assert.rejects(texts(['cc']), /refused/);
});

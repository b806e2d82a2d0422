import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import answers from '../cores/testdata/fetch_answers.json' with { type: 'json' };
import { loadCore } from '../src/core.ts';
import { answerSize, ask, BLOCK_SIZES, loadFetch, querySize } from '../src/fetch.ts';
import { fuzzQueries } from './support/fetch-fuzz.js';
import { compileWasm, NEEDS_CC } from './support/variants.js';

const fetcher = await loadFetch();
const server = await loadCore(await compileWasm('fetch', { sources: ['testdata/fetch_probe.c'] }), {});
server.call('fetch_init');

const sha3 = (bytes) => createHash('sha3-256').update(bytes).digest('hex');

/** The rows of support/fetch_reference.py, each padded. */
function exampleCrowd(rows, blocks) {
  const size = blocks * BLOCK_SIZES.row;
  const crowd = new Uint8Array(rows * size);
  for (let row = 0; row < rows; row++) {
    const stream = createHash('shake256', { outputLength: size - ((1000 * row) % size) });
    crowd.set(stream.update(`${row}`).digest(), row * size);
  }
  return crowd;
}

function answerTo(query, crowd, rows) {
  const blocks = crowd.length / rows / BLOCK_SIZES.row;
  const output = answerSize(crowd.length / rows);
  const workspace = server.value('probe_answer_workspace', blocks);
  return server.call('probe_answer', { output }, query, query.length, crowd, rows, blocks, { workspace })[0];
}

for (const { rows, row, blocks, ...known } of answers) {
  test(`WebAssembly agrees with the reference on a crowd of ${rows}`, () => {
    const { query, open } = fetcher.ask(rows, row, Uint8Array.from(Array(32).keys()));
    const answer = answerTo(query, exampleCrowd(rows, blocks), rows);
    assert.deepEqual({ query: sha3(query), answer: sha3(answer), opened: sha3(open(answer)) }, known);
  });
}

test('a long answer opens, once, and only to its own asker', async () => {
  const crowd = exampleCrowd(2, 70);
  const [hers, his] = await Promise.all([ask(2, 1), ask(2, 1)]);
  const answer = answerTo(hers.query, crowd, 2);
  assert.equal(sha3(hers.open(answer)), sha3(crowd.subarray(crowd.length / 2)));
  assert.notEqual(sha3(his.open(answer)), sha3(crowd.subarray(crowd.length / 2)));
  assert.throws(() => hers.open(answer), /one answer/);
});

test('a query has the stated size, and fits no other crowd', async () => {
  assert.equal(querySize(1024), 304_164);
  for (const rows of [1, 512, 513, 4096]) {
    const { query } = await ask(rows, rows - 1);
    fetcher.check(query, rows);
    assert.throws(() => fetcher.check(query, 2), { code: 'FORMAT' });
    assert.throws(() => fetcher.check(query.with(0, 2), rows), { code: 'VERSION' });
    assert.throws(() => fetcher.check(query.fill(255, -4), rows), { code: 'FORMAT' });
  }
});

test('a row outside its crowd, and an answer that is cut short, are refused', async () => {
  for (const rows of [0, 4097, 2 ** 32 + 1, 1.5, NaN]) await assert.rejects(ask(rows, 0), { code: 'ROWS' });
  for (const row of [-1, 2, 0.5]) await assert.rejects(ask(2, row), { code: 'ROWS' });
  const { open } = await ask(1, 0);
  assert.throws(() => open(new Uint8Array(BLOCK_SIZES.answer - 1)), { code: 'FORMAT' });
});

test('extreme rows and damaged queries pass the sanitizers natively', NEEDS_CC, () => fuzzQueries(1, 30));

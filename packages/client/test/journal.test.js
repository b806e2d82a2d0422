import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Journal } from '../src/actions/journal.ts';
import { memoryStore } from './support/memory-store.js';

const KEY = new Uint8Array(32);
const observe = async (id, isRetry) => ({ id, isRetry });

async function failedAttempt(store, intent) {
  let seen;
  const attempt = new Journal(store, KEY).run(intent, async (id) => {
    seen = id;
    assert.equal(store.entries.size, 1, 'the id is stored before anything is sent');
    throw new Error('no answer');
  });
  await assert.rejects(attempt, /no answer/);
  return seen;
}

test('an action keeps its id until it is confirmed', async () => {
  const store = memoryStore();
  const id = await failedAttempt(store, ['pay']);
  const journal = new Journal(store, KEY);
  assert.equal((await journal.run(['deposit'], observe)).isRetry, false);
  assert.deepEqual(await journal.run(['pay'], observe), { id, isRetry: true });
  assert.notDeepEqual((await journal.run(['pay'], observe)).id, id);
  assert.equal(store.entries.size, 0);
});

test('like actions side by side have ids of their own', async () => {
  const journal = new Journal(memoryStore(), KEY);
  const runs = await Promise.all([1, 2, 3].map(() => journal.run(['deposit'], observe)));
  assert.equal(new Set(runs.map(({ id }) => id.join())).size, 3);
});

test('a second process does not take the id of an action that is still running', async () => {
  const store = memoryStore();
  await new Journal(store, KEY).run(['deposit'], async (running) => {
    const other = await new Journal(store, KEY).run(['deposit'], observe);
    assert.equal(other.isRetry, false);
    assert.notDeepEqual(other.id, running);
  });
});

test('of two like calls after a failure, one is the retry', async () => {
  const store = memoryStore();
  await failedAttempt(store, ['deposit']);
  const runs = await Promise.all([1, 2].map(() => new Journal(store, KEY).run(['deposit'], observe)));
  assert.deepEqual(runs.map(({ isRetry }) => isRetry).sort(), [false, true]);
});

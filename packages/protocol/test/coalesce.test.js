import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { coalesce } from '../src/coalesce.ts';

test('callers who arrive during a run share the next one, whatever becomes of the first', async () => {
  const runs = [];
  const call = coalesce(() => runs[runs.push(Promise.withResolvers()) - 1].promise);
  const early = call();
  await setImmediate();
  const late = [call(), call()];
  await setImmediate();
  assert.equal(runs.length, 1);
  runs[0].reject(new Error('first'));
  await assert.rejects(early, /first/);
  await setImmediate();
  runs[1].resolve('second');
  assert.deepEqual(await Promise.all(late), ['second', 'second']);
  assert.equal(runs.length, 2);
});

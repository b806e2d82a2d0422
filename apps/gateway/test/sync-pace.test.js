import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as settle } from 'node:timers/promises';
import { SyncPace } from '../src/sync-pace.ts';

/** The seconds, within a quarter of an hour, at which the library is called. */
async function callsFor(t, changes, isAway = () => false) {
  t.mock.timers.enable({ apis: ['Date', 'setInterval'], now: 0 });
  const calls = [];
  const pace = new SyncPace({
    async sync() {
      calls.push(Date.now() / 1000);
      if (isAway(Date.now() / 1000)) throw new Error('away');
    },
  });
  for (let second = 0; second < 900; second += 10) {
    if (changes.includes(second)) pace.noteChange();
    await settle();
    t.mock.timers.tick(10_000);
    await settle();
  }
  await pace.stop();
  t.mock.timers.reset();
  return calls;
}

test('a lone report is sent at once, and the times of later ones do not show', async (t) => {
  assert.deepEqual(await callsFor(t, []), []);
  assert.deepEqual(await callsFor(t, [20]), [20]);
  assert.deepEqual(await callsFor(t, [20, 30, 40, 200, 210, 220]), [20, 180, 360]);
  assert.deepEqual(await callsFor(t, [20, 170, 350]), [20, 180, 360]);
});

test('a place that the library did not take is sent again until it does', async (t) => {
  assert.deepEqual(await callsFor(t, [20], (second) => second < 300), [20, 180, 360]);
});

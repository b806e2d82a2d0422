import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as turn } from 'node:timers/promises';
import { inLanes } from '../src/lanes.ts';

test('lanes run so many at once, and a failure waits for those under way and starts no more', async () => {
  const events = [];
  const work = async (item) => {
    events.push(`start ${item}`);
    await turn();
    if (item === 3) throw new Error('three');
    events.push(`end ${item}`);
  };
  await assert.rejects(inLanes(2, [1, 2, 3, 4, 5], work), /three/);
  assert.deepEqual(events, ['start 1', 'start 2', 'end 1', 'start 3', 'end 2', 'start 4', 'end 4']);
});

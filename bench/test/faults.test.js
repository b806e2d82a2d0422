import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runFaults } from '../faults/run.ts';

const skip = process.platform !== 'linux' && 'The full disk needs Linux’s prlimit.';

test('through ten kills nothing is lost, doubled or unreadable', { skip }, async () => {
  const { kills, actions, dropped, lost, doubled, unreadable } = await runFaults({
    seed: 1,
    kills: 10,
    actions: 150,
    readers: 4,
  });
  assert.deepEqual({ kills, lost, doubled, unreadable }, { kills: 10, lost: 0, doubled: 0, unreadable: 0 });
  assert.ok(actions >= 150 && dropped > 0);
});

test('the model catches a planted double charge', { skip }, async () => {
  const { lost, doubled } = await runFaults({
    seed: 2,
    kills: 1,
    actions: 40,
    readers: 2,
    plantDoubleCharge: true,
  });
  assert.deepEqual({ lost, doubled }, { lost: 0, doubled: 1 });
});

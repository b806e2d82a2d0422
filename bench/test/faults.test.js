import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runFaults } from '../faults/run.ts';

const skip = process.platform !== 'linux' && 'The full disk needs Linux’s prlimit.';
const NONE = { lost: 0, doubled: 0, unreadable: 0, falseSuccesses: 0 };
const verdictOf = (outcome) => Object.fromEntries(Object.keys(NONE).map((name) => [name, outcome[name]]));

test('through ten kills nothing is lost, doubled, unreadable or falsely confirmed', { skip }, async () => {
  const outcome = await runFaults({ seed: 1, kills: 10, actions: 150, readers: 4 });
  assert.deepEqual(verdictOf(outcome), NONE);
  const { kills, repairsMs, actions, dropped, abandoned, edits } = outcome;
  assert.deepEqual({ kills, damages: repairsMs.length }, { kills: 10, damages: 1 });
  assert.ok(actions >= 150 && dropped > 0 && abandoned >= 2 && edits > 0);
});

test('the model catches a planted double charge and a planted false success', { skip }, async () => {
  const outcome = await runFaults({ seed: 2, kills: 1, actions: 40, readers: 2, plantFaults: true });
  assert.deepEqual(verdictOf(outcome), { ...NONE, doubled: 1, falseSuccesses: 1 });
});

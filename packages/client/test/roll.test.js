import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readRoll } from '../src/staff/roll.ts';

test('the roll has each member once, however many hundredths an answer holds', async () => {
  const everyone = Array.from({ length: 100 }, (_, account) => ({ account }));
  for (let step = 1; step <= 100; step++) {
    let reads = 0;
    const read = async (_, { cursor }) => {
      reads++;
      return {
        members: everyone.slice(cursor, cursor + step),
        next: cursor + step < 100 ? cursor + step : 0,
      };
    };
    const roll = await readRoll({ read });
    assert.deepEqual(
      roll.sort((a, b) => a.account - b.account),
      everyone,
    );
    assert.ok(reads <= (step === 100 ? 1 : Math.ceil(100 / step) + 2), `${reads} reads of ${step}`);
  }
});

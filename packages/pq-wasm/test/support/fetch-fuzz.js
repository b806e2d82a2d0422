import assert from 'node:assert/strict';
import { runSanitized } from './variants.js';

/** cores/testdata/fetch_fuzz.c judges each answer; this checks that it met acceptance and every refusal. */
export async function fuzzQueries(seed, rounds, { wide } = {}) {
  const options = { sources: ['testdata/fetch_fuzz.c'], args: [`${seed}`, `${rounds}`], wide };
  const tally = JSON.parse(await runSanitized('fetch', options));
  assert.deepEqual(tally.map(Boolean), [true, true, true, true]);
}

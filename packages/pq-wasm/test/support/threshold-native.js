import assert from 'node:assert/strict';
import { runSanitized } from './variants.js';

/** The first 16 bytes of SHAKE256, as docs/specifications/threshold.md gives them. */
export const KNOWN = {
  mask: 'de5c0223d5cdde46e7530c9157afc966',
  signature: 'c6c2191de1ea651a4d50091520d07c5c',
};

const STATUSES = ['OK', 'FORMAT', 'WRONG_SHARES', 'UNLUCKY', 'OUTSIDE'];

/** Runs cores/testdata/threshold_fuzz.c, and checks that each entry point gave every status that it has. */
export async function fuzzThreshold(seed, rounds) {
  const sources = ['testdata/threshold_fuzz.c', 'testdata/threshold_probe.c'];
  const { outcomes, ...answers } = JSON.parse(
    await runSanitized('threshold', { sources, args: [seed, rounds] }),
  );
  assert.deepEqual(answers, KNOWN);
  assert.deepEqual(
    outcomes.map((counts) => STATUSES.filter((_, status) => counts[status] > 0).join(' ')),
    ['OK FORMAT', 'OK FORMAT', 'OK FORMAT WRONG_SHARES', 'OK FORMAT UNLUCKY', 'OK FORMAT OUTSIDE'],
  );
}

import { test } from 'node:test';
import { fuzzProofs } from './support/proof-fuzz.js';
import { NEEDS_CC } from './support/variants.js';

test('under sanitizers, the verifier refuses 30,000 damaged proofs', NEEDS_CC, () =>
  fuzzProofs('long', 10000),
);

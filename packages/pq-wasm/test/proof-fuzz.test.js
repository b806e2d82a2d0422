import { test } from 'node:test';
import { fuzzProofs, fuzzStatements } from './support/proof-fuzz.js';
import { NEEDS_CC } from './support/variants.js';

test('under sanitizers, the engine proves at m = 1, 22 and 64 and refuses damaged proofs', NEEDS_CC, () =>
  fuzzProofs('quick', 1500),
);

test('under sanitizers, damaged LWE and R1CS statements are refused or proved', NEEDS_CC, () =>
  fuzzStatements('quick', 1500),
);

import { test } from 'node:test';
import { fuzzProofs, fuzzStatements } from './support/proof-fuzz.js';
import { NEEDS_CC } from './support/variants.js';

test('under sanitizers, the verifier refuses 30,000 damaged proofs', NEEDS_CC, () =>
  fuzzProofs('long', 10000, { wide: true }),
);

test('under sanitizers, 40,000 damaged LWE and R1CS statements are refused or proved', NEEDS_CC, () =>
  fuzzStatements('long', 20000, { wide: true }),
);

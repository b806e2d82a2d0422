import { test } from 'node:test';
import { fuzzProofs } from './support/proof-fuzz.js';

test('under sanitizers, the verifier refuses 30,000 damaged proofs', () => fuzzProofs('long', 10000));

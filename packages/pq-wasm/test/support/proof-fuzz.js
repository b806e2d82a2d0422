import assert from 'node:assert/strict';
import { RULES } from '../../src/proof-binding.ts';
import { runSanitized } from './variants.js';

const MUST_MEET = [
  'length',
  'version',
  'kind',
  'range',
  'run',
  'end',
  'padding',
  'norm-zp',
  'norm-z',
  'residual',
  'hash',
];

/** Runs cores/testdata/proof_fuzz.c, and checks that its damage reached every depth of the verifier at each m. */
export async function fuzzProofs(seed, rounds, { wide } = {}) {
  const options = {
    sources: ['testdata/proof_fuzz.c'],
    defines: ['PROOF_TESTING'],
    args: [seed, String(rounds)],
    wide,
  };
  const lines = (await runSanitized('proof', options))
    .trim()
    .split('\n')
    .map((line) => line.split(' '));
  const met = new Set(lines.map(([m, rule]) => `${m} ${Object.keys(RULES)[rule - 1]}`));
  const wanted = [1, 22, 64].flatMap((m) => MUST_MEET.map((rule) => `${m} ${rule}`));
  assert.deepEqual(
    wanted.filter((outcome) => !met.has(outcome)),
    [],
  );
}

/** Runs cores/testdata/proof_claim_fuzz.c, and checks that each kind of statement met each outcome. */
export async function fuzzStatements(seed, rounds, { wide } = {}) {
  const options = {
    sources: ['testdata/proof_claim_fuzz.c'],
    defines: ['PROOF_TESTING'],
    args: [seed, String(rounds)],
    wide,
  };
  const lines = (await runSanitized('proof', options)).trim().split('\n');
  const rules = ['proved', ...Object.keys(RULES)];
  const met = lines.map((line) => line.replace(/\d+$/, (rule) => rules[rule]));
  const outcomes = ['proved', 'witness', 'statement', 'size', 'wrap'];
  const wanted = ['lwe', 'r1cs'].flatMap((kind) => outcomes.map((outcome) => `${kind} ${outcome}`));
  assert.deepEqual(met.sort(), wanted.sort());
}

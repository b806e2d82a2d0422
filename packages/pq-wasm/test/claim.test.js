// proof.test.js has the known answers of the specification.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bindClaims, isFalse, joinClaim, loadClaims, splitClaim } from '../src/claim.ts';
import { loadTestBuild } from './support/cheating-prover.js';
import { CUBIC, exampleLwe, lwe, r1cs, randomClaim, squarings } from './support/claim-examples.js';
import { filled, fingerprint, refusal, shake } from './support/proof-examples.js';

const claims = await loadClaims();
const testBuild = await loadTestBuild();
const waivable = bindClaims(testBuild.core);

const H_RULES = ['h0[0]', 'h0[64]', 'h1[0]', 'h1[64]'];
const LWE = exampleLwe();
const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);
const prove = ({ statement, witness }, prover = claims) => prover.prove(statement, witness, filled(0));
const verdict = (statement, proof, verifier = claims) => refusal(() => verifier.verify(statement, proof));

function without(rules, action) {
  testBuild.waive(...rules);
  try {
    return action();
  } finally {
    testBuild.waive();
  }
}

test('an integer’s bits cover its range exactly, and a value outside it strays', () => {
  const workspace = { workspace: testBuild.core.value('proof_claim_workspace_size') };
  for (const [low, span] of [-3, 0].flatMap((low) => range(0, 20).map((span) => [low, span]))) {
    for (const value of range(low - 2, low + span + 3)) {
      const [bytes] = testBuild.core.call('probe_integer', { output: 64 }, low, low + span, value, workspace);
      const [width, strayed, ...pairs] = new Int32Array(bytes.buffer);
      const total = (term) =>
        range(0, width).reduce((sum, i) => sum + term(pairs[2 * i], pairs[2 * i + 1]), low);
      assert.equal(width, 32 - Math.clz32(span));
      assert.equal(
        total((weight) => Math.abs(weight)),
        low + span,
      );
      assert.equal(strayed, Number(value < low || value > low + span));
      if (!strayed)
        assert.equal(
          total((weight, bit) => weight * bit),
          value,
        );
    }
  }
});

test('one constraint agrees with plain arithmetic on all values, for p = 2, 3, 4 and 7', () => {
  for (const p of [2, 3, 4, 7]) {
    for (const all of range(0, p ** 3)) {
      const [x, y, z] = [1, p, p * p].map((place) => Math.floor(all / place) % p);
      const statement = r1cs(p, [z], 2, [
        [
          [
            [0, 1],
            [2, p - 1],
          ],
          [[3, 1]],
          [[1, 1]],
        ],
      ]);
      const holds = ((1 - x + p) * y) % p === z;
      const outcome = refusal(() => prove({ statement, witness: Uint32Array.of(x, y) }));
      assert.equal(outcome, holds ? undefined : 'witness', `(1 - ${x}) ${y} = ${z} modulo ${p}`);
    }
  }
});

test('statements of many shapes and moduli give the proofs that a separate implementation gave', () => {
  const outcomes = range(0, 60).map((seed) => {
    const claim = randomClaim(seed);
    const rule = refusal(() => claims.measure(claim.statement));
    if (rule) return rule;
    const proof = prove(claim);
    claims.verify(claim.statement, proof);
    return fingerprint(proof);
  });
  assert.equal(fingerprint(outcomes.join(' ')), '8dfe447b8b194a983e27b7387324cbbd');
});

test('a false witness is refused by the prover and, from a cheat, by the four h rules alone', () => {
  const far = LWE.target.with(0, (LWE.target[0] + 5) % 3329);
  for (const claim of [
    { ...LWE, statement: lwe(3329, [2, 2], LWE.matrix, far) },
    { ...LWE, witness: LWE.witness.with(0, LWE.witness[0] === 0 ? 1 : 0) },
    { statement: lwe(3329, [2, 2], [[100]], [300]), witness: Int32Array.of(3) },
    { ...CUBIC, witness: Uint32Array.of(3, 10, 27) },
    { ...CUBIC, witness: Uint32Array.of(2, 4, 8) },
  ]) {
    assert.equal(
      refusal(() => prove(claim)),
      'witness',
    );
    const proof = without(['witness'], () => prove(claim, waivable));
    assert.equal(verdict(claim.statement, proof), H_RULES[0]);
    const verdictWithout = (rules) => without(rules, () => verdict(claim.statement, proof, waivable));
    assert.equal(verdictWithout(H_RULES), undefined);
    for (const rule of H_RULES) assert.equal(verdictWithout(H_RULES.filter((other) => other !== rule)), rule);
  }
});

test('a value out of range is refused even where no equation needs it, and so is a short or long witness', () => {
  const unconstrained = r1cs(701, [], 1, [[[], [], []]]);
  assert.equal(
    refusal(() => prove({ statement: unconstrained, witness: Uint32Array.of(700) })),
    undefined,
  );
  for (const claim of [
    { statement: unconstrained, witness: Uint32Array.of(701) },
    ...[-3, 3, -(2 ** 31)].map((s) => ({ statement: lwe(7, [2, 1], [[0]], [0]), witness: Int32Array.of(s) })),
    ...[0, 2, 4].map((length) => ({ ...CUBIC, witness: Uint32Array.of(3, 9, 27, 0).subarray(0, length) })),
  ]) {
    assert.equal(
      refusal(() => prove(claim)),
      'witness',
    );
  }
});

test('a proof holds for its own label and statement only', () => {
  for (const [{ statement, witness }, word] of [
    [LWE, 5 + 64 * 64],
    [CUBIC, 4],
  ]) {
    const proof = prove({ statement, witness });
    const encoded = statement.encoded.with(4 * word, statement.encoded[4 * word] ^ 1);
    for (const change of [{ encoded }, { label: Buffer.from('fxample') }, { label: Buffer.from('exampl') }]) {
      assert.equal(verdict({ ...statement, ...change }, proof), 'hash');
    }
  }
});

test('flipped bits and two equal halves are refused, as false or as malformed', () => {
  const proof = prove(CUBIC);
  const half = proof.subarray(0, proof.length / 2);
  const flips = Array.from(new Uint32Array(shake('flips', 4 * 100).buffer), (word) => {
    const bit = word % (8 * proof.length);
    return proof.with(bit >> 3, proof[bit >> 3] ^ (1 << (bit % 8)));
  });
  for (const damaged of [...flips, Buffer.concat([half, half]), proof.map(() => 0), proof.map(() => 255)]) {
    assert.ok(verdict(CUBIC.statement, damaged));
  }
  assert.throws(() => claims.verify(CUBIC.statement, proof.with(2, proof[2] ^ 1)), isFalse);
  for (const malformed of [proof.subarray(1), proof.with(0, 2), new Uint8Array(6e6)]) {
    assert.throws(
      () => claims.verify(CUBIC.statement, malformed),
      (error) => !isFalse(error),
    );
  }
});

test('the largest witness verifies, and one more squaring is too large', () => {
  const largest = squarings(34);
  const proof = prove(largest);
  assert.equal(proof.length, 14600 + 275 * 64);
  assert.equal(verdict(largest.statement, proof), undefined);
  assert.equal(
    refusal(() => prove(squarings(35))),
    'size',
  );
  assert.equal(claims.measure(exampleLwe(256).statement).proofBytes, 14600 + 275 * 28);
  assert.equal(claims.measure(r1cs(2, [], 8192, [[[], [], []]])).bits, 8192);
});

test('statements that are malformed, too large or could wrap are refused by name', () => {
  const big = 2 ** 32 - 5;
  const withRow = (...row) => r1cs(7, [1], 2, [[row, [], []]]);
  const resized = ({ statement }, change) => ({
    ...statement,
    encoded: Buffer.concat([statement.encoded], statement.encoded.length + change),
  });
  const cases = {
    label: [256, 6e6].map((length) => ({ ...CUBIC.statement, label: new Uint8Array(length) })),
    statement: [
      ...[LWE, CUBIC].flatMap((claim) => [-4, -1, 1, 4].map((change) => resized(claim, change))),
      { ...CUBIC.statement, encoded: new Uint8Array(0) },
      ...[
        [0, 1],
        [1, 0],
        [4, 1],
        [1, 4],
      ].map((bounds) => lwe(8, bounds, [[1]], [1])),
      lwe(7, [1, 1], [[7]], [0]),
      lwe(7, [1, 1], [[0]], [7]),
      lwe(7, [1, 1], [], []),
      lwe(7, [1, 1], [[]], [0]),
      lwe(7, [1, 1], [Array(1025).fill(0)], [0]),
      lwe(7, [1, 1], Array(1025).fill([0]), Array(1025).fill(0)),
      withRow([3, 1], [2, 1]),
      withRow([2, 1], [2, 1]),
      withRow([4, 1]),
      withRow([2, 0]),
      withRow([2, 7]),
      ...[0, 1].map((p) => r1cs(p, [], 1, [[[], [], []]])),
      ...[0, 8193].map((privates) => r1cs(2, [], privates, [[[], [], []]])),
      ...[0, 1025].map((count) => r1cs(7, [], 1, Array(count).fill([[], [], []]))),
      ...[[7], Array(1025).fill(0)].map((inputs) => r1cs(7, inputs, 1, [[[], [], []]])),
    ],
    size: [
      lwe(3329, [128, 1], [Array(1024).fill(1)], [0]),
      { ...CUBIC.statement, encoded: new Uint8Array(6e6) },
    ],
    wrap: [
      lwe(big, [2, 2], [Array(1024).fill(2 ** 30)], [0]),
      r1cs(big, [], 99, [[range(1, 100).map((variable) => [variable, 3 ** 20]), [[0, 1]], []]]),
    ],
  };
  assert.equal(
    refusal(() => claims.measure(withRow([0, 6], [3, 1]))),
    undefined,
  );
  for (const [rule, statements] of Object.entries(cases)) {
    for (const [index, statement] of statements.entries()) {
      assert.equal(verdict(statement, new Uint8Array(0)), rule, `${rule} ${index}`);
    }
  }
});

test('a claim is a version, a kind and three fields, with nothing left over', () => {
  const statement = { kind: 'r1cs', label: Uint8Array.of(7), encoded: Uint8Array.of(8, 9) };
  const claim = joinClaim(statement, Uint8Array.of(10));
  assert.deepEqual([...claim], [1, 4, 1, 0, 0, 0, 7, 2, 0, 0, 0, 8, 9, 1, 0, 0, 0, 10]);
  assert.deepEqual(joinClaim(statement), claim.subarray(0, 13));
  assert.deepEqual(splitClaim(Uint8Array.of(0, ...claim).subarray(1)), {
    statement,
    proof: Uint8Array.of(10),
  });
  const cut = range(0, claim.length).map((length) => claim.subarray(0, length));
  for (const malformed of [
    ...cut,
    Uint8Array.of(...claim, 0),
    claim.with(0, 2),
    claim.with(1, 1),
    claim.with(5, 255),
  ]) {
    assert.equal(
      refusal(() => splitClaim(malformed)),
      'claim',
    );
  }
});

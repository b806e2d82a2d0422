import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import * as toolkit from '../src/toolkit.ts';

const LWE = {
  kind: 'lwe',
  label: 'example',
  modulus: 97,
  secretBound: 2,
  errorBound: 1,
  matrix: [
    [10, 20, 30],
    [41, -5, 6],
  ],
  target: [1, 58],
};
const SECRET = { secret: [1, -2, 1] };

const CUBIC = {
  kind: 'r1cs',
  label: 'example',
  modulus: 701,
  inputs: { y: 35 },
  private: ['x', 'square', 'cube'],
  constraints: [
    { a: { x: 1 }, b: { x: 1 }, c: { square: 1 } },
    { a: { square: 1 }, b: { x: 1 }, c: { cube: 1 } },
    { a: { cube: 1, x: 1, 1: 5 }, b: { 1: 1 }, c: { y: 1 } },
  ],
};
const ROOT = { x: 3, square: 9, cube: 27 };

const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const field = (bytes) => Buffer.concat([words(bytes.length), bytes]);
const refused = (message, code = 'BAD_INPUT') => ({ name: 'RainforestError', code, message });

test('a claim starts with the canonical statement, whose hash names it', async () => {
  const cubic = [701, 1, 3, 3, 35, 1, 2, 1, 1, 2, 1, 1, 3, 1, 1, 3, 1, 1, 2, 1, 1, 4, 1];
  for (const [statement, witness, kind, encoded] of [
    [LWE, SECRET, 3, words(97, 2, 3, 2, 1, 10, 20, 30, 41, 92, 6, 1, 58)],
    [CUBIC, ROOT, 4, words(...cubic, 3, 0, 5, 2, 1, 4, 1, 1, 0, 1, 1, 1, 1)],
  ]) {
    const head = Buffer.concat([Buffer.of(1, kind), field(Buffer.from('example')), field(encoded)]);
    const hash = new Uint8Array(createHash('sha256').update(head).digest());
    const made = await toolkit.prove(statement, witness);
    assert.deepEqual(Buffer.from(made.claim.subarray(0, head.length)), head);
    assert.deepEqual([made.statement, toolkit.hashStatement(statement)], [hash, hash]);
    assert.deepEqual(await toolkit.verifyClaim(made.claim), { valid: true, statement: hash });
  }
});

test('the order of fields, a zero term and a negative spelling do not change the hash', () => {
  const hash = (inputs, a) =>
    toolkit.hashStatement({ ...CUBIC, inputs, constraints: [{ a, b: { x: 1 }, c: {} }] });
  const plain = hash({ u: 1, v: 700 }, { u: 2, x: 699 });
  assert.deepEqual(hash({ v: -1, u: 1 }, { x: -2, cube: 0, u: 2 }), plain);
  assert.notDeepEqual(hash({ u: 700, v: 1 }, { u: 2, x: 699 }), plain);
});

test('an altered claim is false, and a malformed one is refused by its rule', async () => {
  const { claim, statement } = await toolkit.prove(CUBIC, ROOT);
  const relabelled = await toolkit.verifyClaim(claim.with(6, 0));
  assert.equal(relabelled.valid, false);
  assert.notDeepEqual(relabelled.statement, statement);
  assert.deepEqual(await toolkit.verifyClaim(claim.with(1000, claim[1000] ^ 1)), { valid: false, statement });
  await assert.rejects(toolkit.verifyClaim(claim.subarray(1)), refused(/`claim` breaks the rule "claim"/));
  await assert.rejects(
    toolkit.verifyClaim(claim.with(-1, 128)),
    refused(/`claim` breaks the rule "padding"/),
  );
  await assert.rejects(toolkit.verifyClaim('AQQ='), refused(/`claim` must be a Uint8Array/));
});

test('what is wrong with a statement or a witness is named', async () => {
  const lwe = (change, witness = SECRET) => [{ ...LWE, ...change }, witness];
  const cubic = (change, witness = ROOT) => [{ ...CUBIC, ...change }, witness];
  const wide = { modulus: 2 ** 32 - 5, matrix: [Array(1024).fill(2 ** 30)], target: [0] };
  const zeros = { secret: Array(1024).fill(0) };
  for (const [inputs, message, code] of [
    [[null, SECRET], /`statement` must be an object/],
    [lwe({ kind: 'LWE' }), /`statement.kind`/],
    [lwe({ label: 'é'.repeat(128) }), /`statement.label`/],
    [lwe({ modulus: '97' }), /`statement.modulus`/],
    [lwe({ errorbound: 1 }), /unknown field "errorbound"/],
    [lwe({ errorBound: 49 }), /`statement.errorBound` .* 1 to 48/],
    [lwe({ matrix: [] }), /`statement.matrix` must be a list of 1 to 1024/],
    [
      lwe({
        matrix: [
          [1, 2, 3],
          [4, 5],
        ],
      }),
      /`statement.matrix\[1\]` must be a list of 3/,
    ],
    [
      lwe({
        matrix: [
          [1, 2, 3],
          [4, 97, 0.5],
        ],
      }),
      /`statement.matrix\[1\]\[1\]`/,
    ],
    [lwe({ target: Array(2) }), /`statement.target\[0\]`/],
    [lwe({ target: [1, 59] }), /`witness` does not satisfy `statement.target\[1\]`/],
    [lwe({}, { secret: [1, -3, 1] }), /`witness.secret\[1\]` .* -2 to 2/],
    [lwe({}, [1, -2, 1]), /`witness` must be an object/],
    [lwe(wide, zeros), /`statement` breaks the rule "wrap"/],
    [lwe({ ...wide, secretBound: 1000 }, zeros), /`statement` breaks the rule "size"/, 'TOO_LARGE'],
    [cubic({ private: ['x', 'y'] }), /`statement.private` repeats the name "y"/],
    [cubic({ inputs: { 1: 35 } }), /`statement.inputs` must have names/],
    [cubic({ constraints: [{ a: {}, b: {} }] }), /`statement.constraints\[0\].c` must be an object/],
    [cubic({ constraints: [{ a: { toString: 1 }, b: {}, c: {} }] }), /unknown variable "toString"/],
    [cubic({}, { x: 3, square: 9 }), /`witness.cube`/],
    [cubic({}, { ...ROOT, y: 35 }), /`witness` has the unknown field "y"/],
    [cubic({}, { x: 2, square: 4, cube: 8 }), /`witness` does not satisfy `statement.constraints\[2\]`/],
  ]) {
    await assert.rejects(toolkit.prove(...inputs), refused(message, code));
  }
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import answers from '../cores/testdata/tdue_answers.json' with { type: 'json' };
import { loadCore } from '../src/core.ts';
import { instantiateTdue, loadTdue, TDUE_SIZES } from '../src/tdue.ts';
import {
  COLUMNS,
  ELEMENT_BYTES,
  elementOf,
  hex,
  KEY_BODY,
  mod,
  multiply,
  N,
  PRIMES,
  range,
  ROWS,
  secretOf,
  seeded,
  sha3,
  sharedA,
  small,
  tokenOf,
} from './support/tdue-model.js';
import { fuzzNatively } from './support/tdue-scenarios.js';
import { compileWasm, NEEDS_CC } from './support/variants.js';

const scalarBuild = await compileWasm('tdue', { simd: false, sources: ['testdata/tdue_probe.c'] });
const probe = await loadCore(scalarBuild, {});
const builds = { 'with SIMD': await loadTdue(), 'without SIMD': await instantiateTdue(scalarBuild) };

const counting = (count, map) => Uint8Array.from(range(count, map));
const [seed, coins] = [0, 64].map((first) => counting(32, (i) => first + i));

const plainToken = tokenOf(
  Buffer.from(answers['public key'], 'hex'),
  Buffer.from(answers['accepted key'], 'hex'),
  range(COLUMNS, (j) =>
    range(ROWS, (row) =>
      small('vector', Buffer.of(), ROWS * j + row).map((x) => x * (row < 2 ? 500_001 : 1001)),
    ),
  ),
);

for (const [name, tdue] of Object.entries(builds)) {
  test(`the known answers hold in WebAssembly ${name}`, () => {
    const key = tdue.publicKey(seed);
    const message = counting(TDUE_SIZES.capacity, (i) => i % 251);
    const full = tdue.encrypt(key, message, coins);
    const accepted = tdue.accept(key, plainToken);
    const rotation = tdue.rotate(seed, coins);
    const [a] = probe.call('probe_a', { output: KEY_BODY + ELEMENT_BYTES }, { workspace: 12 * N });
    const outputs = {
      a: a.subarray(KEY_BODY),
      'arrivals key': tdue.arrivalsKey(seed),
      'public key': key,
      'empty shelf': tdue.encrypt(key, new Uint8Array(), coins),
      'full shelf': full,
      'plain token': plainToken,
      'accepted key': accepted,
      'updated shelf': tdue.update(accepted, plainToken, 0x01020304, full),
      'rotated seed': rotation.seed,
      "rotation's token": rotation.token,
    };
    assert.deepEqual(
      Object.fromEntries(Object.entries(outputs).map(([what, bytes]) => [what, hex(sha3(bytes))])),
      answers,
    );
    assert.equal(hex(tdue.keyId(key)), answers['public key']);
    assert.deepEqual(tdue.decrypt(seed, full), message);
  });
}

test('a public key is what schoolbook products give', () => {
  const other = seeded('schoolbook');
  const key = builds['with SIMD'].publicKey(other);
  for (const [column, gadget] of [
    [0, 1n],
    [8, 512n ** 8n],
    [13, 0n],
  ]) {
    const r0 = secretOf(other, 0, column);
    const expected = multiply(sharedA(), secretOf(other, 1, column)).map((product, i) =>
      product.map((value, t) =>
        mod((t === 0 ? Number(gadget % BigInt(PRIMES[i])) : 0) - r0[t] - value, PRIMES[i]),
      ),
    );
    assert.deepEqual(elementOf(key, KEY_BODY, column), expected);
  }
});

test("the sampler's ln, exp, sine and cosine are within 2^-48, and its floor is exact", () => {
  const words = new BigUint64Array(seeded('reals', 8 * 20_000).buffer);
  const edges = [2 ** -53, 1 - 2 ** -53, Math.SQRT1_2, ...range(8, (i) => i / 8)];
  const close = (name, x, expected, scale = 1) =>
    assert.ok(Math.abs(probe.value(`probe_${name}`, x) - expected) <= scale * 2 ** -48, `${name} of ${x}`);

  for (const u of [...edges, ...Array.from(words, (word) => Number(word >> 11n) * 2 ** -53)]) {
    for (const x of [1 - u, 2 ** (-53 * u)]) close('log', x, Math.log(x), -Math.log(x));
    for (const x of [u / 4, -41 * u]) close('exp', x, Math.exp(x));
    close('cos', u, Math.cos(2 * Math.PI * u));
    close('sin', u, Math.sin(2 * Math.PI * u));
    close('floor', 40 * u - 20, Math.floor(40 * u - 20), 0);
  }
});

test('extreme products and damaged objects pass the sanitizers natively', NEEDS_CC, () =>
  fuzzNatively(1, 25),
);

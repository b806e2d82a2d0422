import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadTestBuild } from './support/cheating-prover.js';
import { fingerprint, shake } from './support/proof-examples.js';

const { core } = await loadTestBuild();

const Q = 2n ** 40n - 195n;
const DEGREE = 128;
const [LOG_SIGMA, LOG_SIGMA_P] = [15, 17];
const PLAIN_STREAM = -1;

const bytesOf = (array) => new Uint8Array(array.buffer);
const mean = (values, of = (x) => x) => values.reduce((sum, x) => sum + of(x), 0) / values.length;

function probe(Type, count, name, ...args) {
  return new Type(core.call(name, { output: count * Type.BYTES_PER_ELEMENT }, ...args)[0].buffer);
}

const uniform = (count, stream) => probe(BigUint64Array, count, 'probe_uniform', count, stream);
const gaussians = (first, streams, logSigma) =>
  probe(Int32Array, 256 * streams, 'probe_gaussians', first, streams, logSigma);
const challenge = (seed) => probe(Int32Array, DEGREE, 'probe_challenge', seed);
const expMinus = (xs) =>
  probe(Float64Array, xs.length, 'probe_exp', bytesOf(Float64Array.from(xs)), xs.length);
const coin = (word, numerator) => probe(Uint8Array, 1, 'probe_coin', word, numerator)[0] === 1;

function assertNear(actual, expected, margin) {
  assert.ok(Math.abs(actual - expected) < margin, `${actual} is not within ${margin} of ${expected}`);
}

test('the samplers give their known answers', () => {
  assert.deepEqual([...uniform(2, PLAIN_STREAM)], [313738959897n, 239168685253n]);
  assert.deepEqual(
    [...probe(Int32Array, 8, 'probe_small', 8, 1, PLAIN_STREAM)],
    [0, -1, 0, -1, 0, 1, -1, -1],
  );
  assert.deepEqual([...gaussians(PLAIN_STREAM, 2, LOG_SIGMA).subarray(0, 4)], [30639, -65709, 16699, 11769]);
  assert.deepEqual([...challenge(new Uint8Array(32)).subarray(0, 8)], [2, 0, -2, 0, 0, 1, 1, 2]);
  assert.equal(fingerprint(probe(Int16Array, 256, 'probe_cosines')), 'f62fb2a52bb2f913e552fb616cc3fc16');
});

test('ring products agree with schoolbook multiplication, up to the largest sums', () => {
  function schoolbook(a, b, conjugate) {
    const sum = Array(DEGREE).fill(0n);
    for (const [index, x] of a.entries()) {
      const i = index % DEGREE;
      for (let j = 0; j < DEGREE; j++) {
        const power = (j + (conjugate ? 2 * DEGREE - i : i)) % (2 * DEGREE);
        sum[power % DEGREE] += (power < DEGREE ? x : -x) * b[index - i + j];
      }
    }
    return sum.map((x) => ((x % Q) + Q) % Q);
  }
  const largest = new BigUint64Array(84 * DEGREE).fill(Q - 1n);
  for (const [a, b] of [
    [uniform(17 * DEGREE, 1), uniform(17 * DEGREE, 2)],
    [largest, largest],
  ]) {
    const inputs = [bytesOf(a), bytesOf(b), a.length / DEGREE, { workspace: 32 * a.length }];
    const products = probe(BigUint64Array, 2 * DEGREE, 'probe_products', ...inputs);
    assert.deepEqual([...products], [...schoolbook(a, b, false), ...schoolbook(a, b, true)]);
  }
});

test('exp is within 2^-50 of the true value across [0, 64]', () => {
  const POINT = 256n;
  const fixed = (x) => BigInt(x * 2 ** Number(POINT));
  function exp(x) {
    let sum = 0n;
    for (let term = 1n << POINT, k = 1n; term > 0n; term = ((term * x) >> POINT) / k++) sum += term;
    return sum;
  }
  const grid = Array.from({ length: 4097 }, (_, i) => i / 64);
  const points = [...grid, ...Array.from(uniform(4096, 3), (x) => Number(x) / 2 ** 34), 2 ** -35];
  for (const [i, value] of expMinus(points).entries()) {
    const product = (fixed(value) * exp(fixed(points[i]))) >> POINT;
    assertNear(Number(product - (1n << POINT)) / 2 ** Number(POINT), 0, 2 ** -50);
  }
});

test('the coin clamps its exponent, and the test build traps on one that is not clamped', async () => {
  const top = 2n ** 64n - 1n;
  assert.deepEqual(
    [0n, -(2n ** 50n), -(2n ** 63n), 1n].map((n) => coin(top, n)),
    [true, true, true, false],
  );
  for (const huge of [2n ** 37n, 2n ** 50n, 2n ** 63n - 1n]) {
    assert.deepEqual([coin(2n ** 11n - 1n, huge), coin(2n ** 11n, huge)], [true, false]);
  }
  const spare = (await loadTestBuild()).core;
  for (const x of [-0.001, 64.001]) {
    const call = () => spare.call('probe_exp', { output: 16 }, bytesOf(Float64Array.of(1, x)), 2);
    assert.throws(call, WebAssembly.RuntimeError);
  }
});

// At the deviation 4, a miscounted zero would show.
for (const logSigma of [2, LOG_SIGMA, LOG_SIGMA_P]) {
  test(`the Gaussian of deviation 2^${logSigma} has the right moments`, () => {
    const values = Float64Array.from(gaussians(0, 1600, logSigma), (x) => x / 2 ** logSigma);
    assertNear(mean(values), 0, 0.007);
    assertNear(
      mean(values, (x) => x ** 2),
      1,
      0.01,
    );
    assertNear(
      mean(values, (x) => x ** 4),
      3,
      0.07,
    );
  });
}

test('a challenge is its own conjugate and stretches no norm by more than 32', () => {
  for (let round = 0; round < 200; round++) {
    const c = challenge(shake(`challenge ${round}`, 32));
    assert.deepEqual(
      c,
      c.map((x, k) => (k === 0 ? x : -c[DEGREE - k])),
    );
    for (let root = 1; root < 2 * DEGREE; root += 2) {
      const part = (wave) => c.reduce((sum, x, k) => sum + x * wave((Math.PI * root * k) / DEGREE), 0);
      assert.ok(Math.hypot(part(Math.cos), part(Math.sin)) <= 32);
    }
  }
});

test('rejection removes a shift from the mean and keeps the expected share', () => {
  const [shift, sigma] = [2048, 2 ** LOG_SIGMA];
  const z = gaussians(0, 400, LOG_SIGMA).map((y) => y + shift);
  const kept = probe(
    Uint8Array,
    z.length,
    'probe_keeps',
    bytesOf(z),
    shake('coins', 8 * z.length),
    z.length,
    shift,
  );
  assertNear(mean(z), shift, 500);
  assertNear(mean(z.filter((_, i) => kept[i])), 0, 600);
  assertNear(mean(kept), Math.exp(-(shift ** 2 + 27 * sigma * (shift + 1)) / (2 * sigma ** 2)), 0.006);
});

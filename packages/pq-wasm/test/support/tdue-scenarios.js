// Checks that run briefly in `test` and at length in `test:long`.
import assert from 'node:assert/strict';
import answers from '../../cores/testdata/tdue_answers.json' with { type: 'json' };
import { loadTdue, TDUE_MAX_HOPS, TDUE_SIZES } from '../../src/tdue.ts';
import {
  elementOf,
  GADGET_COLUMNS,
  multiply,
  N,
  PRIMES,
  range,
  secretOf,
  seeded,
  SHELF_BODY,
  unpack,
} from './tdue-model.js';
import { runSanitized } from './variants.js';

/** log2 of the deviation that docs/specifications/tdue.md predicts after each hop. */
const PREDICTED_NOISE = [6.5, 26.43, 44.34, 62.25];
const SAMPLES_PER_COLUMN = 1024;

const [p0, p1, p2] = PRIMES.map(BigInt);
const q = p0 * p1 * p2;
const delta = 16359n * p0 * p1;

function recombine([w0, w1, w2]) {
  const v1 = ((w1 - w0) * 50289666n) % p1;
  return w0 + p0 * (v1 + p1 * ((((w2 - w0) * 73706293n - v1) * 33501869n) % p2));
}

/** log2 of the deviation of the noise that Dec has to round away. */
function noiseOf(seed, shelf, message) {
  const symbols = unpack(13, [...new Uint8Array(Uint32Array.of(message.length).buffer), ...message]);
  const u = elementOf(shelf, SHELF_BODY, 0);
  const noise = range(5).flatMap((l) => {
    const c = elementOf(shelf, SHELF_BODY, 1 + GADGET_COLUMNS + l);
    const product = multiply(u, secretOf(seed, 1, GADGET_COLUMNS + l), SAMPLES_PER_COLUMN);
    return range(SAMPLES_PER_COLUMN, (t) => {
      const w = recombine(range(3, (i) => BigInt(c[i][t] + product[i][t])));
      return Number(((w - delta * BigInt(symbols[l * N + t]) + 3n * q + q / 2n) % q) - q / 2n);
    });
  });
  return Math.log2(noise.reduce((sum, value) => sum + value ** 2, 0) / noise.length) / 2;
}

/** Three updates, WORN, a refresh, and so on. Returns the noise readings of each hop. */
export async function rotateFor(months) {
  const tdue = await loadTdue();
  const message = seeded('book keys', TDUE_SIZES.capacity);
  const readings = PREDICTED_NOISE.map(() => []);
  let seed = seeded('first month');
  let key = tdue.publicKey(seed);
  let shelf = tdue.encrypt(key, message, seeded('first coins'));

  for (let month = 1; month <= months; month++) {
    const { seed: next, token } = tdue.rotate(seed, seeded(`entropy ${month}`));
    const hops = month % (TDUE_MAX_HOPS + 1);
    key = tdue.accept(key, token);
    if (hops > 0) {
      shelf = tdue.update(key, token, 0, shelf);
    } else {
      assert.throws(() => tdue.update(key, token, 0, shelf), { code: 'WORN' });
      shelf = tdue.encrypt(key, tdue.decrypt(seed, shelf), seeded(`coins ${month}`));
    }
    seed = next;
    assert.deepEqual(tdue.inspect(shelf), { keyId: tdue.keyId(key), hops });
    assert.deepEqual(tdue.decrypt(seed, shelf), message);
    const noise = noiseOf(seed, shelf, message);
    assert.ok(
      Math.abs(noise - PREDICTED_NOISE[hops]) < 0.15,
      `month ${month}: noise 2^${noise} at hop ${hops}`,
    );
    readings[hops].push(noise);
  }
  return readings;
}

const STATUSES = [
  'OK',
  'VERSION',
  'FORMAT',
  'TOO_LONG',
  'DECRYPT',
  'SEED',
  'NOT_SHORT',
  'WRONG_KEY',
  'RELATION',
];

/** cores/testdata/tdue_fuzz.c judges each answer; this checks that its inputs got past the decoders too. */
export async function fuzzNatively(seed, rounds, { wide } = {}) {
  const options = { sources: ['testdata/tdue_fuzz.c'], args: [`${seed}`, `${rounds}`], wide };
  const { statuses, ...known } = JSON.parse(await runSanitized('tdue', options));
  assert.deepEqual(known, { a: answers.a, 'arrivals key': answers['arrivals key'] });
  assert.deepEqual(
    STATUSES.filter((_, status) => statuses[status] === 0),
    ['TOO_LONG', 'SEED'],
  );
}

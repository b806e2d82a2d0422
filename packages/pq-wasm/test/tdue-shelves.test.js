import assert from 'node:assert/strict';
import { test } from 'node:test';
import shipped from '../dist/tdue.js';
import { CoreError, instantiateTdue, loadTdue, TDUE_SIZES } from '../src/tdue.ts';
import {
  flipped,
  KEY_BODY,
  mod,
  N,
  patched,
  PRIMES,
  seeded,
  SHELF_BODY,
  withElement,
} from './support/tdue-model.js';

const tdue = await loadTdue();
const seed = seeded('seed');
const key = tdue.publicKey(seed);
const message = seeded('message', 100);
const shelf = tdue.encrypt(key, message, seeded('coins'));
const { token } = tdue.rotate(seed, seeded('entropy'));
const newKey = tdue.accept(key, token);

const refuses = (code, action) =>
  assert.throws(action, (error) => error instanceof CoreError && error.code === code);

test('messages of every size come back exactly', () => {
  for (const size of [0, 1, 32_768, TDUE_SIZES.capacity]) {
    for (const plain of [seeded('plain', size), new Uint8Array(size), new Uint8Array(size).fill(0xff)]) {
      assert.deepEqual(tdue.decrypt(seed, tdue.encrypt(key, plain)), plain);
    }
  }
});

test('each call draws fresh randomness', () => {
  assert.notDeepEqual(tdue.encrypt(key, message), tdue.encrypt(key, message));
  assert.notDeepEqual(tdue.rotate(seed).seed, tdue.rotate(seed).seed);
});

test('a message past the capacity is refused', () => {
  for (const size of [TDUE_SIZES.capacity + 1, 2 ** 30])
    refuses('TOO_LONG', () => tdue.encrypt(key, new Uint8Array(size)));
});

/** Adds `units` times p0 p1 to one coefficient of the message columns; a symbol is 16,359 units. */
function shifted(original, coefficient, units) {
  const p2 = BigInt(PRIMES[2]);
  const amount = Number((BigInt(units) * BigInt(PRIMES[0]) * BigInt(PRIMES[1])) % p2);
  return withElement(original, SHELF_BODY, 10 + Math.floor(coefficient / N), (value, i, t) =>
    i === 2 && t === coefficient % N ? mod(value + amount, PRIMES[2]) : value,
  );
}

test('a false length or dirty padding does not decrypt', () => {
  const full = tdue.encrypt(key, new Uint8Array(TDUE_SIZES.capacity));
  // The same change is harmless where it leaves a valid frame.
  assert.equal(tdue.decrypt(seed, shifted(full, 0, -16_359)).length, TDUE_SIZES.capacity - 1);
  refuses('DECRYPT', () => tdue.decrypt(seed, shifted(full, 0, 16_359)));
  refuses('DECRYPT', () => tdue.decrypt(seed, shifted(full, 2, 32 * 16_359))); // bit 31 of the length
  for (const symbol of [64, 5 * N - 1])
    refuses('DECRYPT', () => tdue.decrypt(seed, shifted(shelf, symbol, 16_359)));
});

test('noise is borne up to its limit and no further', () => {
  // A fresh shelf's own noise leaves the residual at 0 or -1.
  for (const coefficient of [5, 5 * N - 2]) {
    for (const units of [6144, -6143])
      assert.deepEqual(tdue.decrypt(seed, shifted(shelf, coefficient, units)), message);
    for (const units of [6146, -6145])
      refuses('DECRYPT', () => tdue.decrypt(seed, shifted(shelf, coefficient, units)));
  }
});

test('another seed does not decrypt', () => refuses('DECRYPT', () => tdue.decrypt(flipped(seed, 31), shelf)));

const objects = {
  'public key': {
    valid: key,
    elements: { body: KEY_BODY, last: 13 },
    readers: [
      tdue.keyId,
      (k) => tdue.encrypt(k, message),
      (k) => tdue.accept(k, token),
      (k) => tdue.update(k, token, 0, shelf),
    ],
  },
  shelf: {
    valid: shelf,
    elements: { body: SHELF_BODY, last: 14 },
    readers: [tdue.inspect, (s) => tdue.decrypt(seed, s), (s) => tdue.update(newKey, token, 0, s)],
  },
  token: { valid: token, readers: [(t) => tdue.accept(key, t), (t) => tdue.update(newKey, t, 0, shelf)] },
};

for (const [name, { valid, elements, readers }] of Object.entries(objects)) {
  const allRefuse = (code, bytes) => readers.forEach((read) => refuses(code, () => read(bytes)));

  test(`a ${name} of another version is refused as such, whatever else is wrong`, () => {
    for (const bytes of [patched(valid, 0, 0), patched(valid, 0, 2, 0), Uint8Array.of(2)])
      allRefuse('VERSION', bytes);
  });

  test(`a ${name} with a wrong length or header is refused`, () => {
    for (const size of [0, 1, 4, valid.length - 1]) allRefuse('FORMAT', valid.subarray(0, size));
    for (const extra of [1, 100_000]) allRefuse('FORMAT', Buffer.concat([valid, new Uint8Array(extra)]));
    for (const bytes of [flipped(valid, 1), flipped(valid, 2), patched(valid, 3, 4)])
      allRefuse('FORMAT', bytes);
  });

  if (!elements) continue;
  test(`a ${name}'s residues must be below their primes`, () => {
    for (const [index, place] of [
      [0, 0],
      [elements.last, N - 1],
    ]) {
      PRIMES.forEach((p, prime) => {
        const holding = (residue) =>
          withElement(valid, elements.body, index, (value, i, t) =>
            i === prime && t === place ? residue : value,
          );
        assert.doesNotThrow(() => readers[0](holding(p - 1)));
        allRefuse('FORMAT', holding(p));
      });
    }
  });
}

test('seeds, coins and entropy must be 32 bytes, and a shelf id 32 bits', () => {
  const users = [tdue.publicKey, tdue.arrivalsKey, tdue.rotate];
  users.push(
    (b) => tdue.rotate(seed, b),
    (b) => tdue.encrypt(key, message, b),
    (b) => tdue.decrypt(b, shelf),
  );
  for (const size of [0, 31, 33]) users.forEach((use) => refuses('FORMAT', () => use(new Uint8Array(size))));
  for (const id of [-1, 0.5, 2 ** 32, NaN]) refuses('FORMAT', () => tdue.update(newKey, token, id, shelf));
  assert.throws(() => tdue.publicKey(new Uint16Array(32)), TypeError);
});

test("no call leaves a trace in the module's memory", async (t) => {
  const instantiate = t.mock.method(WebAssembly, 'instantiate');
  const own = await instantiateTdue(shipped);
  const { memory } = (await instantiate.mock.calls[0].result).instance.exports;
  const initial = Buffer.from(memory.buffer.slice());
  const assertClean = () =>
    assert.ok(Buffer.concat([initial], memory.buffer.byteLength).equals(Buffer.from(memory.buffer)));

  assert.deepEqual(own.decrypt(seed, own.encrypt(own.publicKey(seed), message)), message);
  assertClean();
  own.rotate(seed);
  assertClean();
  refuses('DECRYPT', () => own.decrypt(flipped(seed, 0), shelf));
  assertClean();
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadTdue, TDUE_SIZES } from '../src/tdue.ts';
import {
  columnsOf,
  elementOf,
  flipped,
  KEY_BODY,
  mod,
  multiply,
  N,
  patched,
  PRIMES,
  range,
  seeded,
  sha3,
  sharedA,
  TOKEN_BODY,
  tokenOf,
  withElement,
} from './support/tdue-model.js';
import { rotateFor } from './support/tdue-scenarios.js';

const tdue = await loadTdue();
const seed = seeded('old seed');
const key = tdue.publicKey(seed);
const { seed: newSeed, token } = tdue.rotate(seed, seeded('entropy'));
const newKey = tdue.publicKey(newSeed);
const bookKeys = seeded('book keys', 32_768);
const shelf = tdue.encrypt(key, bookKeys, seeded('coins'));

test('Accept returns the public key of the new seed', () => {
  assert.deepEqual(tdue.accept(key, token), newKey);
});

test('Accept refuses a token from another key, or to the same key', () => {
  assert.throws(() => tdue.accept(newKey, token), { code: 'WRONG_KEY' });
  for (const changed of [flipped(token, 4), flipped(token, 35), patched(token, 36, ...sha3(key))]) {
    assert.throws(() => tdue.accept(key, changed), { code: 'WRONG_KEY' });
  }
});

test('Accept refuses a changed entry or new id', () => {
  for (const offset of [36, 67, TOKEN_BODY, TOKEN_BODY + 3 * N, TOKEN_BODY + 6 * N, TDUE_SIZES.token - 2]) {
    assert.throws(() => tdue.accept(key, flipped(token, offset)), { code: 'RELATION' });
  }
});

/** The token with one row replaced, and the key that it then leads to, so that the relation still holds. */
function withRow(column, row, entries) {
  const columns = columnsOf(token);
  const change = entries.map((entry, t) => entry - columns[column][row][t]);
  columns[column][row] = entries;
  const one = PRIMES.map(() => range(N, (t) => (t === 0 ? 1 : 0)));
  const factor = [one, sharedA()][row] ?? elementOf(key, KEY_BODY, row - 2);
  // In two halves, to keep the schoolbook sums exact.
  const [high, low] = [change.map((x) => x >> 12), change.map((x) => x & 4095)].map((half) =>
    multiply(factor, half),
  );
  const reached = withElement(newKey, KEY_BODY, column, (value, i, t) =>
    mod(value + 4096 * high[i][t] + low[i][t], PRIMES[i]),
  );
  return { reached, changed: tokenOf(sha3(key), sha3(reached), columns) };
}

test('Accept passes a row at its bound and refuses a longer one, though the relation holds', () => {
  for (const [column, row, bound] of [
    [0, 0, 1_100_000],
    [5, 1, 1_100_000],
    [9, 2, 1408],
    [13, 10, 1408],
  ]) {
    const entries = range(N, (t) => (t % 3 ? bound : -bound));
    const { reached, changed } = withRow(column, row, entries);
    assert.deepEqual(tdue.accept(key, changed), reached);
    assert.throws(() => tdue.accept(key, withRow(column, row, entries.with(1, bound + 1)).changed), {
      code: 'NOT_SHORT',
    });
  }
});

test('Update repeats exactly, and differs by shelf id', () => {
  const [first, again, ...others] = [7, 7, 8, 2 ** 32 - 1].map((id) => tdue.update(newKey, token, id, shelf));
  assert.deepEqual(again, first);
  for (const other of others) {
    assert.notDeepEqual(other, first);
    assert.deepEqual(tdue.decrypt(newSeed, other), bookKeys);
  }
});

test("Update refuses a shelf under another key, and a key that is not the token's", () => {
  const updated = tdue.update(newKey, token, 7, shelf);
  assert.throws(() => tdue.update(newKey, token, 7, updated), { code: 'WRONG_KEY' });
  assert.throws(() => tdue.update(key, token, 7, shelf), { code: 'WRONG_KEY' });
});

test('the old seed does not open the updated shelf, but finds the same keys on the old one', () => {
  const updated = tdue.update(newKey, token, 7, shelf);
  assert.throws(() => tdue.decrypt(seed, updated), { code: 'DECRYPT' });
  assert.deepEqual(tdue.decrypt(newSeed, updated), bookKeys);
  assert.deepEqual(tdue.decrypt(seed, shelf), bookKeys);
});

test('a shelf lasts through two rounds of updates and refreshes, with the predicted noise', () =>
  rotateFor(8));

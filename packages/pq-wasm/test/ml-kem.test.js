import assert from 'node:assert/strict';
import crypto from 'node:crypto';
import { test } from 'node:test';
import { ml_kem768 } from '@noble/post-quantum/ml-kem.js';
import { loadMlKem768 } from '../src/ml-kem.ts';
import { fromHex, testVectors, toHex } from './acvp.js';

const kem = await loadMlKem768();
const { encapsulationKey, decapsulationKey } = kem.keysFromSeed(Buffer.alloc(64, 7));

testVectors("keys from a seed are NIST's", 'ml-kem-keygen', [768], ({ d, z, ek, dk }) => {
  const keys = kem.keysFromSeed(fromHex(d + z));
  assert.deepEqual([toHex(keys.encapsulationKey), toHex(keys.decapsulationKey)], [ek, dk]);
});

testVectors(
  "given NIST's randomness, encapsulations are NIST's",
  'ml-kem-encap',
  [768],
  ({ ek, m, c, k }) => {
    const random = test.mock.method(crypto, 'randomFillSync', (bytes) => bytes.set(fromHex(m)));
    const { ciphertext, sharedSecret } = kem.encapsulate(fromHex(ek));
    random.mock.restore();
    assert.deepEqual([toHex(ciphertext), toHex(sharedSecret)], [c, k]);
  },
);

testVectors("decapsulations are NIST's", 'ml-kem-decap', [768], ({ dk, c, k }) => {
  assert.equal(toHex(kem.decapsulate(fromHex(c), fromHex(dk))), k);
});

testVectors('keys are refused as NIST refuses them', 'ml-kem-keycheck', [768], ({ kind, key, valid }) => {
  const use = () =>
    kind === 'ek' ? kem.encapsulate(fromHex(key)) : kem.decapsulate(Buffer.alloc(1088), fromHex(key));
  if (valid) assert.doesNotThrow(use);
  else assert.throws(use, /capsulationKey/);
});

test('liboqs and noble agree on secrets, which are fresh each time', () => {
  const { ciphertext, sharedSecret } = kem.encapsulate(Buffer.from(encapsulationKey));
  assert.deepEqual(ml_kem768.decapsulate(ciphertext, decapsulationKey), sharedSecret);
  const other = ml_kem768.encapsulate(encapsulationKey);
  assert.deepEqual(kem.decapsulate(Buffer.from(other.cipherText), decapsulationKey), other.sharedSecret);
  assert.notDeepEqual(kem.encapsulate(encapsulationKey).sharedSecret, sharedSecret);
});

test('a changed ciphertext gives another secret', () => {
  const { ciphertext, sharedSecret } = kem.encapsulate(encapsulationKey);
  assert.notDeepEqual(kem.decapsulate(ciphertext.with(0, ciphertext[0] ^ 1), decapsulationKey), sharedSecret);
});

test('a bad argument is named', () => {
  assert.throws(() => kem.keysFromSeed(Buffer.alloc(32)), /seed must be 64 bytes, not 32/);
  assert.throws(() => kem.encapsulate(decapsulationKey), /encapsulationKey must be 1184 bytes/);
  assert.throws(() => kem.encapsulate(Buffer.alloc(1184, 0xff)), /encapsulationKey is not a valid/);
  assert.throws(() => kem.decapsulate(Buffer.alloc(3), decapsulationKey), /ciphertext must be 1088 bytes/);
  assert.throws(
    () => kem.decapsulate(Buffer.alloc(1088), Buffer.alloc(2400)),
    /decapsulationKey is not a valid/,
  );
});

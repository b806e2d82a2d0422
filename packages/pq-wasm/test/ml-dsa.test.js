import assert from 'node:assert/strict';
import crypto from 'node:crypto';
import { test } from 'node:test';
import { ml_dsa44, ml_dsa65, ml_dsa87 } from '@noble/post-quantum/ml-dsa.js';
import { loadMlDsa } from '../src/ml-dsa.ts';
import { fromHex, testVectors, toHex } from './acvp.js';

const LEVELS = [44, 65, 87];
const NOBLE = { 44: ml_dsa44, 65: ml_dsa65, 87: ml_dsa87 };
const seed = Buffer.alloc(32, 7);
const message = Buffer.from('one month, paid');

testVectors("keys from a seed are NIST's", 'ml-dsa-keygen', LEVELS, async ({ level, seed, pk, sk }) => {
  const { publicKey, secretKey } = (await loadMlDsa(level)).keysFromSeed(fromHex(seed));
  assert.deepEqual([toHex(publicKey), toHex(secretKey)], [pk, sk]);
});

testVectors(
  "verdicts are NIST's",
  'ml-dsa-sigver',
  LEVELS,
  async ({ level, msg, sig, pk, context, valid }) => {
    const dsa = await loadMlDsa(level);
    assert.equal(dsa.verify(fromHex(msg), fromHex(sig), fromHex(pk), { context: fromHex(context) }), valid);
  },
);

// Signing takes no randomness from its caller, so NIST's signatures are verified, not reproduced.
testVectors("NIST's signatures verify, and its keys sign", 'ml-dsa-siggen', LEVELS, async (vector) => {
  const dsa = await loadMlDsa(vector.level);
  const [msg, sig, pk, sk, context] = ['msg', 'sig', 'pk', 'sk', 'context'].map((key) =>
    fromHex(vector[key]),
  );
  assert.ok(dsa.verify(msg, sig, pk, { context }));
  assert.ok(NOBLE[vector.level].verify(dsa.sign(msg, sk), msg, pk));
});

for (const level of LEVELS) {
  test(`ML-DSA-${level}: liboqs and noble accept each other, and nothing that was changed`, async () => {
    const dsa = await loadMlDsa(level);
    const { publicKey, secretKey } = dsa.keysFromSeed(seed);
    const signature = dsa.sign(message, secretKey);
    const lengths = { seed: 32, publicKey: publicKey.length, secretKey: secretKey.length };
    assert.deepEqual(dsa.sizes, { ...lengths, signature: signature.length });
    assert.ok(NOBLE[level].verify(signature, message, publicKey));
    assert.ok(dsa.verify(message, NOBLE[level].sign(message, secretKey), publicKey));
    assert.ok(!dsa.verify(message.subarray(1), signature, publicKey));
    assert.ok(!dsa.verify(message, signature.with(40, signature[40] ^ 1), publicKey));
    assert.ok(!dsa.verify(message, signature.subarray(0, -1), publicKey));
    assert.ok(!dsa.verify(message, signature, dsa.keysFromSeed(Buffer.alloc(32)).publicKey));
  });
}

test('a signature holds only in its own context', async () => {
  const dsa = await loadMlDsa(65);
  const { publicKey, secretKey } = dsa.keysFromSeed(seed);
  const context = Buffer.from('receipt');
  const signature = dsa.sign(message, secretKey, { context });
  assert.ok(dsa.verify(message, signature, publicKey, { context }));
  assert.ok(!dsa.verify(message, signature, publicKey));
  assert.ok(!dsa.verify(message, dsa.sign(message, secretKey), publicKey, { context }));
});

test('messages sign from empty to 64 MiB, to their last byte', async () => {
  const dsa = await loadMlDsa(65);
  const { publicKey, secretKey } = dsa.keysFromSeed(seed);
  for (const length of [0, 4 * 2 ** 20, 64 * 2 ** 20]) {
    const long = Buffer.alloc(length, 1);
    const signature = dsa.sign(long, secretKey);
    assert.ok(dsa.verify(long, signature, publicKey));
    if (length > 0) assert.ok(!dsa.verify(long.fill(2, length - 1), signature, publicKey));
  }
});

test("signatures are hedged with the system's randomness and no other", async (t) => {
  const dsa = await loadMlDsa(44);
  const { secretKey } = dsa.keysFromSeed(seed);
  assert.notDeepEqual(dsa.sign(message, secretKey), dsa.sign(message, secretKey));
  t.mock.method(crypto, 'randomFillSync', (bytes) => bytes.fill(0));
  assert.deepEqual(dsa.sign(message, secretKey), ml_dsa44.sign(message, secretKey, { extraEntropy: false }));
});

test('a bad argument is named', async () => {
  const dsa = await loadMlDsa(65);
  const { publicKey, secretKey } = dsa.keysFromSeed(seed);
  assert.throws(() => dsa.keysFromSeed(seed.subarray(1)), /seed must be 32 bytes, not 31/);
  assert.throws(() => dsa.sign(message, publicKey), /secretKey must be 4032 bytes/);
  assert.throws(() => dsa.sign('text', secretKey), /message must be a Uint8Array/);
  assert.throws(() => dsa.sign(Buffer.alloc(64 * 2 ** 20 + 1), secretKey), /message must be 0 to/);
  assert.throws(() => dsa.sign(message, secretKey, { context: Buffer.alloc(256) }), /context must be/);
  assert.throws(() => dsa.verify(message, message, secretKey), /publicKey must be 1952 bytes/);
  await assert.rejects(loadMlDsa(66), /level must be 44, 65 or 87/);
});

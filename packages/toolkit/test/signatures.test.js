import assert from 'node:assert/strict';
import * as openssl from 'node:crypto';
import { test } from 'node:test';
import * as toolkit from '../src/toolkit.ts';
import { derOf, refused, withDer } from './support/key-files.js';

const ALGORITHMS = ['ML-DSA-44', 'ML-DSA-65', 'ML-DSA-87', 'SLH-DSA-SHA2-128f'];
const MESSAGE = Buffer.from('Two months, paid in full');
const CONTEXT = Buffer.from('orders');
const PKCS8 = { type: 'pkcs8', format: 'pem' };
const SPKI = { type: 'spki', format: 'pem' };

const keys = await toolkit.keygen();
const { sig } = await toolkit.sign(keys.privateKey, MESSAGE);

for (const algorithm of ALGORITHMS) {
  test(`Node's crypto reads our ${algorithm} keys, and accepts our signatures`, async () => {
    const { privateKey, publicKey } = await toolkit.keygen(algorithm);
    assert.equal(openssl.createPrivateKey(privateKey).asymmetricKeyType, algorithm.toLowerCase());
    assert.equal(openssl.createPublicKey(privateKey).export(SPKI), publicKey);
    for (const context of [undefined, CONTEXT]) {
      const signed = await toolkit.sign(privateKey, MESSAGE, { context });
      assert.ok(openssl.verify(null, MESSAGE, { key: publicKey, context }, signed.sig));
      assert.equal(signed.algorithm, algorithm);
      assert.equal(signed.ver, Number(/^ML-DSA-(\d+)/.exec(algorithm)?.[1] ?? 0));
      assert.deepEqual(Buffer.from(signed.pk), derOf(publicKey).subarray(-signed.pk.length));
    }
  });

  test(`we read the ${algorithm} keys of Node's crypto, and accept its signatures`, async () => {
    const theirs = openssl.generateKeyPairSync(algorithm.toLowerCase());
    const publicKey = theirs.publicKey.export(SPKI);
    const ours = await toolkit.sign(theirs.privateKey.export(PKCS8), MESSAGE);
    assert.ok(openssl.verify(null, MESSAGE, theirs.publicKey, ours.sig));

    const signature = openssl.sign(null, MESSAGE, { key: theirs.privateKey, context: CONTEXT });
    assert.equal(await toolkit.verify(publicKey, MESSAGE, signature, { context: CONTEXT }), true);
    assert.equal(await toolkit.verify(publicKey, MESSAGE, signature), false);
    assert.equal(
      await toolkit.verify(publicKey, MESSAGE.subarray(1), signature, { context: CONTEXT }),
      false,
    );
  });
}

test('Falcon signs, and refuses a context', async () => {
  const { privateKey, publicKey } = await toolkit.keygen('Falcon-512');
  const signed = await toolkit.sign(privateKey, MESSAGE);
  assert.deepEqual([signed.algorithm, signed.ver], ['Falcon-512', 0]);
  assert.equal(await toolkit.verify(publicKey, MESSAGE, signed.sig), true);
  assert.equal(await toolkit.verify(publicKey, MESSAGE, signed.sig.subarray(0, -1)), false);
  assert.equal(await toolkit.verify(publicKey, MESSAGE, new Uint8Array()), false);
  await assert.rejects(toolkit.verify(publicKey, MESSAGE, sig), refused(/has at most 752/));
  const noContext = refused(/Falcon has no contexts/);
  await assert.rejects(toolkit.sign(privateKey, MESSAGE, { context: CONTEXT }), noContext);
  await assert.rejects(toolkit.verify(publicKey, MESSAGE, signed.sig, { context: CONTEXT }), noContext);
});

test('a key is read as people save it', async () => {
  const both = keys.publicKey + keys.privateKey;
  for (const saved of [
    both.replaceAll('\n', '\r\n'),
    `\uFEFFMy key:\n\n${both.trim()}`,
    both.replaceAll('\n', '\n  '),
  ]) {
    assert.equal(await toolkit.verify(saved, MESSAGE, (await toolkit.sign(saved, MESSAGE)).sig), true);
  }
});

test('what is wrong with an argument is named', async () => {
  const classical = openssl.generateKeyPairSync('ed25519');
  const signing =
    (key, options, message = MESSAGE) =>
    () =>
      toolkit.sign(key, message, options);
  const verifying =
    (key, signature = sig) =>
    () =>
      toolkit.verify(key, MESSAGE, signature);
  const level44 = withDer(keys.publicKey, derOf(keys.publicKey).with(16, 17));
  for (const [action, message, code] of [
    [() => toolkit.keygen('RSA'), /`algorithm` must be one of ML-DSA-44/],
    [signing(keys.publicKey), /`privateKey` must be PEM .*, not "PUBLIC KEY"/],
    [signing(keys.privateKey.repeat(2)), /`privateKey` .* several/],
    [signing(keys.privateKey.replace('\nM', '\n!')), /`privateKey` .* damaged/],
    [signing(undefined), /`privateKey` must be PEM/],
    [signing(classical.privateKey.export(PKCS8)), /`privateKey` is for another algorithm/],
    [signing(keys.privateKey, {}, 'text'), /`message` must be a Uint8Array/],
    [signing(keys.privateKey, {}, new Uint8Array(2 ** 26 + 1)), /`message`/, 'TOO_LARGE'],
    [signing(keys.privateKey, { context: new Uint8Array(256) }), /`context` .* 255 bytes/, 'TOO_LARGE'],
    [verifying(keys.privateKey), /`publicKey` must be PEM .*, not "PRIVATE KEY"/],
    [verifying(classical.publicKey.export(SPKI)), /`publicKey` is for another algorithm/],
    [verifying(level44), /`publicKey` has the wrong length for ML-DSA-44/],
    [verifying(keys.publicKey, sig.subarray(1)), /`signature` has 3308 bytes/],
  ]) {
    await assert.rejects(action, refused(message, code));
  }
});

test('a key with any byte of its structure changed, or cut short, is refused by name', async () => {
  for (const [field, use] of [
    ['privateKey', (key) => toolkit.sign(key, MESSAGE)],
    ['publicKey', (key) => toolkit.verify(key, MESSAGE, sig)],
  ]) {
    const der = derOf(keys[field]);
    for (let at = 0; at < 22; at++) {
      const changed = [0x08, 0x20, 0x80].map((bit) => der.with(at, der[at] ^ bit));
      for (const damaged of [...changed, der.subarray(0, at + 1), Buffer.concat([der, Buffer.of(0)])]) {
        await assert.rejects(
          use(withDer(keys[field], damaged)),
          refused(new RegExp(`^\`${field}\``)),
          `${field} ${at}`,
        );
      }
    }
  }
});

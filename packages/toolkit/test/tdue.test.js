import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as toolkit from '../src/toolkit.ts';

const { tdue } = toolkit;
const MESSAGE = new TextEncoder().encode('the key to the orchard');
const keys = await tdue.keygen();
const ciphertext = await tdue.encrypt(keys.publicKey, MESSAGE);
const { token, newKeys } = await tdue.token(keys.privateKey);

const refused = (message, code = 'BAD_INPUT') => ({ name: 'RainforestError', code, message });

test('a token is the old public key and then the token proper, and leads to a fresh key', async () => {
  assert.equal(token.length, 580_612 + 1_376_324);
  assert.deepEqual(token.subarray(0, 580_612), keys.publicKey);
  assert.notEqual((await tdue.token(keys.privateKey)).newKeys.privateKey, newKeys.privateKey);
  assert.deepEqual(
    await tdue.decrypt(newKeys.privateKey, await tdue.encrypt(newKeys.publicKey, MESSAGE)),
    MESSAGE,
  );
});

test('each of three updates decrypts under the new key only, and a fourth is refused', async () => {
  let [privateKey, current] = [keys.privateKey, ciphertext];
  for (let hop = 0; hop < 3; hop++) {
    const next = await tdue.token(privateKey);
    current = await tdue.update(current, next.token);
    await assert.rejects(tdue.decrypt(privateKey, current), refused(/`privateKey` is not the key/));
    privateKey = next.newKeys.privateKey;
    assert.deepEqual(await tdue.decrypt(privateKey, current), MESSAGE);
  }
  const fourth = await tdue.token(privateKey);
  await assert.rejects(tdue.update(current, fourth.token), refused(/`ciphertext` has been updated 3 times/));
});

test('a private key’s file keeps its meaning', async () => {
  const body = Buffer.from([1, ...Array(32).keys()]).toString('base64');
  const file = `-----BEGIN RAINFOREST TDUE PRIVATE KEY-----\n${body}\n-----END RAINFOREST TDUE PRIVATE KEY-----\n`;
  const oldKeyId = (await tdue.token(file)).token.subarray(580_612 + 4, 580_612 + 36);
  assert.equal(
    Buffer.from(oldKeyId).toString('hex'),
    '5f236d13d11ea2fc8054716766825ec5f5d2f4c19e1d971bb4cd76646d5a4e15',
  );
});

test('what is wrong with an argument is named', async () => {
  const flipped = (bytes, at) => bytes.with(at, bytes[at] ^ 1);
  const [updated, signing] = [await tdue.update(ciphertext, token), await toolkit.keygen()];
  for (const [action, message, code] of [
    [() => tdue.encrypt(keys.publicKey, new Uint8Array(33_277)), /`message` .* 33,276 bytes/, 'TOO_LARGE'],
    [() => tdue.encrypt(keys.privateKey, MESSAGE), /`publicKey` must be a Uint8Array/],
    [() => tdue.encrypt(ciphertext, MESSAGE), /`publicKey` must have 580,612 bytes, not 622,116/],
    [() => tdue.encrypt(keys.publicKey.with(0, 2), MESSAGE), /`publicKey` has an unknown version/],
    [() => tdue.decrypt(signing.privateKey, ciphertext), /`privateKey` must be PEM .*, not "PRIVATE KEY"/],
    [
      () => tdue.decrypt(keys.privateKey.replace('\nA', '\nB'), ciphertext),
      /`privateKey` has an unknown version/,
    ],
    [() => tdue.decrypt(keys.privateKey, flipped(ciphertext, 1)), /`ciphertext` is damaged/],
    [
      () => tdue.decrypt(keys.privateKey, flipped(ciphertext, 36)),
      /`ciphertext` has been altered/,
      'DAMAGED',
    ],
    [() => tdue.update(ciphertext, token.subarray(580_612)), /`token` must have 1,956,936 bytes/],
    [() => tdue.update(ciphertext, flipped(token, 1_000_000)), /`token` is damaged/],
    [() => tdue.update(updated, token), /`token` is for another key/],
  ]) {
    await assert.rejects(action, refused(message, code));
  }
});

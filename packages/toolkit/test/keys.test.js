import assert from 'node:assert/strict';
import * as openssl from 'node:crypto';
import { test } from 'node:test';
import * as toolkit from '../src/toolkit.ts';
import * as asn1 from 'asn1js';
import { algorithmNamed } from '../src/algorithms.ts';
import { der, itemsOf, parse, sequence, tagged } from '../src/der.ts';
import { decodeNamedKeys, encodeNamedKeys } from '../src/named-key-files.ts';
import { derOf, flipped, refused, withDer } from './support/key-files.js';

const PKCS8 = { type: 'pkcs8', format: 'pem' };
const SPKI = { type: 'spki', format: 'pem' };
const inspect = (pem, bytes) => toolkit.inspectKey(withDer(pem, bytes));

for (const algorithm of ['ML-DSA-65', 'ML-KEM-512', 'ML-KEM-768', 'ML-KEM-1024', 'SLH-DSA-SHAKE-128f']) {
  test(`we and Node’s crypto read each other’s ${algorithm} keys`, async () => {
    const theirs = openssl.generateKeyPairSync(algorithm.toLowerCase());
    const privateKey = theirs.privateKey.export(PKCS8);
    assert.equal(await toolkit.convertPrivateKey(privateKey), privateKey);
    assert.equal(await toolkit.publicKeyOf(privateKey), theirs.publicKey.export(SPKI));

    const ours = await toolkit.keygen(algorithm);
    for (const form of algorithm.startsWith('ML') ? ['seed', 'expanded', 'both'] : [undefined]) {
      const converted = await toolkit.convertPrivateKey(ours.privateKey, form);
      assert.equal(openssl.createPublicKey(converted).export(SPKI), ours.publicKey);
      assert.equal(await toolkit.publicKeyOf(converted), ours.publicKey);
    }
  });
}

for (const algorithm of ['Falcon-1024', 'NTRU-HPS-2048-509', 'Classic-McEliece-348864f']) {
  test(`${algorithm} keys have files of our own, in which damage shows`, async () => {
    const { privateKey, publicKey } = await toolkit.keygen(algorithm);
    assert.match(privateKey, /^-----BEGIN RAINFOREST PRIVATE KEY-----\n/);
    assert.match(publicKey, /^-----BEGIN RAINFOREST PUBLIC KEY-----\n/);
    assert.equal(await toolkit.convertPrivateKey(privateKey), privateKey);
    assert.equal(await toolkit.publicKeyOf(privateKey), publicKey);
    for (const pem of [privateKey, publicKey])
      await assert.rejects(inspect(pem, flipped(derOf(pem), -100)), refused(/checksum is wrong/));
  });
}

test('a file of our own is refused if its parts do not belong together, or its name is not for it', async () => {
  for (const name of ['Falcon-512', 'NTRU-HRSS-701']) {
    const [{ privateKey }, other] = [await toolkit.keygen(name), await toolkit.keygen(name)];
    const [[publicKey, secretKey], [stranger]] = [privateKey, other.privateKey].map(
      (pem) => decodeNamedKeys('key', derOf(pem), 2).keys,
    );
    for (const [algorithm, keys, message] of [
      [algorithmNamed(name), [stranger, secretKey], /pairwise check/],
      [algorithmNamed(name), [publicKey, secretKey.subarray(1)], /wrong length .* its secret key has/],
      [algorithmNamed(name), [publicKey], /ASN.1 is malformed/],
      [{ name: 'HQC-128' }, [publicKey, secretKey], /another algorithm .*"HQC-128"/],
      [{ name: 'ML-DSA-44' }, [publicKey, secretKey], /must be in the standard format/],
    ]) {
      await assert.rejects(inspect(privateKey, encodeNamedKeys(algorithm, keys)), refused(message));
    }
  }
});

test('a changed part of a key that has no seed is named', async () => {
  for (const [algorithm, at, message] of [
    ['ML-DSA-65', -1, /its t0 /],
    ['ML-DSA-87', -1, /its t0 /],
    ['ML-DSA-44', 28 + 64, /tr, is wrong/],
    ['ML-KEM-768', -40, /hash of the public key/],
    ['ML-KEM-768', 40, /pairwise check/],
    ['SLH-DSA-SHA2-128f', -64, /seeds do not lead to its root/],
  ]) {
    const { privateKey } = await toolkit.keygen(algorithm);
    const pem = await toolkit.convertPrivateKey(
      privateKey,
      algorithm.startsWith('ML') ? 'expanded' : undefined,
    );
    await assert.rejects(inspect(pem, flipped(derOf(pem), at)), refused(message));
  }
});

test('a number out of range is refused', async () => {
  const { publicKey } = await toolkit.keygen('ML-KEM-768');
  await assert.rejects(inspect(publicKey, derOf(publicKey).fill(0xff, 22, 25)), refused(/out of range/));
  const expanded = await toolkit.convertPrivateKey((await toolkit.keygen()).privateKey, 'expanded');
  await assert.rejects(inspect(expanded, derOf(expanded).fill(0xff, 200, 201)), refused(/out of range/));
});

test('a public key inside PKCS#8 must be the right one', async () => {
  const { privateKey, publicKey } = await toolkit.keygen('ML-DSA-44');
  const [, identifier, content] = itemsOf(parse(derOf(privateKey)));
  const holding = (bits) =>
    der(sequence(new asn1.Integer({ value: 1 }), identifier, content, tagged(1, bits)));
  const bits = derOf(publicKey).subarray(21);
  assert.equal((await inspect(privateKey, holding(bits))).form, 'seed');
  await assert.rejects(inspect(privateKey, holding(flipped(bits, 9))), refused(/belongs to another secret/));
});

test('a form that cannot be had is refused', async () => {
  const expanded = await toolkit.convertPrivateKey((await toolkit.keygen()).privateKey, 'expanded');
  await assert.rejects(toolkit.convertPrivateKey(expanded, 'both'), refused(/holds no seed/));
  await assert.rejects(toolkit.convertPrivateKey(expanded, 'short'), refused(/^`form` must be one of/));
  const { privateKey } = await toolkit.keygen('NTRU-HRSS-701');
  await assert.rejects(toolkit.convertPrivateKey(privateKey, 'seed'), refused(/one form only/));
});

test('a key that is cut short, encrypted or classical is named as such', async () => {
  const { publicKey } = await toolkit.keygen();
  const classical = openssl.generateKeyPairSync('ed25519').privateKey;
  const locked = classical.export({ ...PKCS8, cipher: 'aes-256-cbc', passphrase: 'fern' });
  await assert.rejects(toolkit.inspectKey(publicKey.slice(0, 500)), refused(/END line is missing/));
  await assert.rejects(toolkit.inspectKey(locked), refused(/not "ENCRYPTED PRIVATE KEY"/));
  await assert.rejects(
    toolkit.inspectKey(classical.export(PKCS8)),
    refused(/another algorithm .*1\.3\.101\.112/),
  );
});

import assert from 'node:assert/strict';
import * as openssl from 'node:crypto';
import { ALGORITHMS } from '../../src/algorithms.ts';
import { loadScheme } from '../../src/schemes.ts';

const MESSAGE = Buffer.from('Two months, paid in full');
const flipped = (bytes) => bytes.with(50, bytes[50] ^ 1);

/** The sets that take a second or more. */
const isSlow = ({ name, family, strength }) =>
  (family === 'SLH-DSA' && (name.endsWith('s') || strength > 1)) ||
  (family === 'Classic McEliece' && name !== 'Classic-McEliece-348864f');

export const QUICK = ALGORITHMS.filter((algorithm) => !isSlow(algorithm));
export const SLOW = ALGORITHMS.filter(isSlow);

/** OpenSSL knows the key by its OID alone, so this checks the OID too. */
function inOpenssl({ name, oid }, publicKey) {
  const spki = openssl
    .generateKeyPairSync(name.toLowerCase())
    .publicKey.export({ type: 'spki', format: 'der' });
  const arcs = oid.replace('2.16.840.1.101.', '').split('.').map(Number);
  assert.ok(spki.subarray(0, 17).includes(Buffer.of(6, 9, 0x60, 0x86, 0x48, 1, 101, ...arcs)), 'the OID');
  const key = Buffer.concat([spki.subarray(0, -publicKey.length), publicKey]);
  return openssl.createPublicKey({ key, type: 'spki', format: 'der' });
}

function checkSigner(algorithm, signer, { publicKey, secretKey }) {
  const signature = signer.sign(MESSAGE, secretKey);
  const { signature: size } = algorithm.sizes;
  if (algorithm.family === 'Falcon') assert.ok(signature.length <= size && signature.length > 0.8 * size);
  else assert.equal(signature.length, size);
  assert.equal(signer.verify(MESSAGE, signature, publicKey), true);
  assert.equal(signer.verify(MESSAGE, flipped(signature), publicKey), false);
  assert.equal(signer.verify(MESSAGE.subarray(1), signature, publicKey), false);
  if (algorithm.oid) assert.ok(openssl.verify(null, MESSAGE, inOpenssl(algorithm, publicKey), signature));
}

function checkKem(algorithm, kem, { publicKey, secretKey }) {
  const { ciphertext, sharedSecret } = kem.encapsulate(publicKey);
  assert.deepEqual([ciphertext.length, sharedSecret.length], [algorithm.sizes.ciphertext, 32]);
  assert.deepEqual(kem.decapsulate(ciphertext, secretKey), sharedSecret);
  assert.notDeepEqual(kem.decapsulate(flipped(ciphertext), secretKey), sharedSecret);
  if (!algorithm.oid) return;
  const theirs = openssl.encapsulate(inOpenssl(algorithm, publicKey));
  assert.ok(theirs.sharedKey.equals(kem.decapsulate(theirs.ciphertext, secretKey)));
}

/** Holds a row of the registry to its implementation, and a standard one to OpenSSL as well. */
export async function checkScheme(algorithm) {
  const [scheme, { sizes }] = [await loadScheme(algorithm.name), algorithm];
  const keys = sizes.seed ? scheme.keysFromSeed(Buffer.alloc(sizes.seed, 7)) : scheme.generateKeys();
  assert.deepEqual([keys.publicKey.length, keys.secretKey.length], [sizes.publicKey, sizes.secretKey]);
  if (sizes.seed) assert.deepEqual(scheme.publicKeyOf(keys.secretKey), keys.publicKey);
  else scheme.checkPair(keys.secretKey, keys.publicKey);
  (algorithm.kind === 'kem' ? checkKem : checkSigner)(algorithm, scheme, keys);
}

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { falcon512 } from '@noble/post-quantum/falcon.js';
import { slh_dsa_sha2_128f } from '@noble/post-quantum/slh-dsa.js';
import * as liboqs from '@oqs/liboqs-js';
import { ALGORITHMS } from '../src/algorithms.ts';
import { loadScheme } from '../src/schemes.ts';
import { fromHex, testVectors, toHex } from './acvp.js';
import { checkScheme, QUICK } from './support/scheme-checks.js';

const MESSAGE = new TextEncoder().encode('Two ferns');

for (const algorithm of QUICK)
  test(`${algorithm.name} is as the registry says`, () => checkScheme(algorithm));

test('every row has the sizes and strength that liboqs states', () => {
  for (const { name, strength, sizes } of ALGORITHMS) {
    const { securityLevel, keySize } = Object.values(liboqs).find(
      (info) => info.keySize && info.name === name,
    );
    assert.equal(strength, securityLevel, name);
    for (const part of ['publicKey', 'secretKey', 'signature', 'ciphertext'])
      assert.equal(sizes[part], keySize[part], `${name} ${part}`);
  }
});

test('the manual’s tables are the registry', () => {
  const manual = readFileSync(new URL('../../../docs/specifications/algorithms.md', import.meta.url), 'utf8');
  const rows = manual.split('\n').map((line) => line.split(/ *\| */).slice(1, -1));
  const number = (bytes) => bytes.toLocaleString('en');
  assert.deepEqual(
    rows.filter((cells) => cells.length === 6 && cells[0].startsWith('`')),
    ALGORITHMS.map(({ name, strength, sizes, oid }) => [
      `\`${name}\``,
      ...[strength, sizes.publicKey, sizes.secretKey, sizes.signature ?? sizes.ciphertext].map(number),
      oid ?? '',
    ]),
  );
  for (const { family, kind, basis, standard, status } of ALGORITHMS) {
    const use = kind === 'kem' ? 'encrypts' : 'signs';
    assert.deepEqual(rows.find(([first]) => first === family).slice(1, 5), [use, basis, standard, status]);
  }
});

test('liboqs’s SLH-DSA is the pure form of FIPS 205, whose seed is SK.seed, SK.prf and PK.seed', async () => {
  const [signer, seed] = [
    await loadScheme('SLH-DSA-SHA2-128f'),
    Uint8Array.from({ length: 48 }, (_, at) => at),
  ];
  const { publicKey, secretKey } = signer.keysFromSeed(seed);
  assert.deepEqual([secretKey.slice(0, 48), secretKey.slice(32)], [seed, publicKey]);
  assert.ok(slh_dsa_sha2_128f.verify(signer.sign(MESSAGE, secretKey), MESSAGE, publicKey));
  assert.ok(signer.verify(MESSAGE, slh_dsa_sha2_128f.sign(MESSAGE, secretKey), publicKey));
});

test('noble accepts liboqs’s Falcon, which takes no context', async () => {
  const signer = await loadScheme('Falcon-512');
  const { publicKey, secretKey } = signer.generateKeys();
  assert.ok(falcon512.verify(signer.sign(MESSAGE, secretKey), MESSAGE, publicKey));
  assert.throws(() => signer.sign(MESSAGE, secretKey, { context: MESSAGE }), /context must be 0 bytes/);
});

testVectors(
  'NIST’s expanded ML-DSA keys pass the checks',
  'ml-dsa-keygen',
  [44, 65, 87],
  async ({ level, pk, sk }) => {
    assert.equal(toHex((await loadScheme(`ML-DSA-${level}`)).publicKeyOf(fromHex(sk))), pk);
  },
);

test('an unknown name is refused', () => assert.rejects(loadScheme('RSA'), /no algorithm named RSA/));

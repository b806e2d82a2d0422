// The examples of RFC 9881 and RFC 9935.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as toolkit from '../src/toolkit.ts';
import { derOf, flipped, refused, withDer } from './support/key-files.js';

const LAMPS = new URL('../../../../shared/data/lamps/', import.meta.url);
const skip = !existsSync(LAMPS) && 'the examples of RFC 9881 and RFC 9935 are not in ../shared';
const example = (name) => readFileSync(new URL(name, LAMPS), 'utf8');

const FORMS = ['seed', 'expanded', 'both'];
const MESSAGE = new TextEncoder().encode('Two months, paid in full');
/** Each algorithm, with that of its certificate's issuer. */
const ISSUERS = {
  'ML-DSA-44': 'ML-DSA-44',
  'ML-DSA-65': 'ML-DSA-65',
  'ML-DSA-87': 'ML-DSA-87',
  'ML-KEM-512': 'ML-DSA-44',
  'ML-KEM-768': 'ML-DSA-65',
  'ML-KEM-1024': 'ML-DSA-87',
};
const FAULTS = {
  'bad-ML-DSA-44-1.priv': 'its seed does not lead to its expanded key',
  'bad-ML-DSA-44-2.priv': 'its hash of the public key, tr, is wrong',
  'bad-ML-DSA-44-3.priv': 'its t0 does not follow from its secret',
  'bad-ML-KEM-512-1.priv': 'its seed does not lead to its expanded key',
  'bad-ML-KEM-512-2.priv': 'its secret does not belong to its public key (the pairwise check)',
  'bad-ML-KEM-512-3.priv': 'its hash of the public key is wrong',
  'bad-ML-KEM-512-4.priv': 'its seed does not lead to its expanded key',
};

for (const [algorithm, issuer] of Object.entries(ISSUERS)) {
  test(`the ${algorithm} keys are read, and written back byte for byte`, { skip }, async () => {
    const publicKey = example(`${algorithm}.pub`);
    assert.equal(await toolkit.publicKeyOf(publicKey), publicKey);
    assert.equal(await toolkit.publicKeyOf(example(`${algorithm}.crt`)), publicKey);
    for (const form of FORMS) {
      const privateKey = example(`${algorithm}-${form}.priv`);
      assert.partialDeepStrictEqual(await toolkit.inspectKey(privateKey), {
        type: 'private key',
        algorithm,
        form,
      });
      assert.equal(await toolkit.convertPrivateKey(privateKey), privateKey);
      assert.equal(await toolkit.convertPrivateKey(example(`${algorithm}-seed.priv`), form), privateKey);
      assert.equal(await toolkit.publicKeyOf(privateKey), publicKey);
    }
  });

  test(`the ${algorithm} certificate holds, and works with each form of its key`, { skip }, async () => {
    const [certificate, options] = [example(`${algorithm}.crt`), { issuer: example(`${issuer}.crt`) }];
    assert.partialDeepStrictEqual((await toolkit.inspectKey(certificate, options)).certificate, {
      subject: 'O=IETF, CN=LAMPS WG',
      notAfter: '2040-01-29T04:32:10.000Z',
      signatureAlgorithm: issuer,
      checkedWith: 'issuer',
    });
    const { checkedWith } = (await toolkit.inspectKey(certificate)).certificate;
    assert.equal(checkedWith, algorithm === issuer ? 'own key' : 'nothing');
    for (const privateKey of FORMS.map((form) => example(`${algorithm}-${form}.priv`))) {
      if (algorithm === issuer) {
        const { sig } = await toolkit.sign(privateKey, MESSAGE);
        assert.equal(await toolkit.verify(certificate, MESSAGE, sig, options), true);
      } else {
        assert.deepEqual(
          await toolkit.decrypt(privateKey, await toolkit.encrypt(certificate, MESSAGE, options)),
          MESSAGE,
        );
      }
    }
  });
}

test('every inconsistent key is refused, and its fault is named', { skip }, async () => {
  assert.deepEqual(
    readdirSync(LAMPS)
      .filter((name) => name.startsWith('bad-'))
      .sort(),
    Object.keys(FAULTS),
  );
  for (const [name, fault] of Object.entries(FAULTS)) {
    const use = name.includes('DSA') ? toolkit.sign : toolkit.decrypt;
    await assert.rejects(use(example(name), MESSAGE), refused(`\`privateKey\` is damaged: ${fault}.`));
    await assert.rejects(toolkit.inspectKey(example(name)), refused(`\`key\` is damaged: ${fault}.`));
  }
});

test('a certificate that is altered, or has another issuer or use, is refused', { skip }, async () => {
  const [root, leaf] = [example('ML-DSA-44.crt'), example('ML-KEM-512.crt')];
  const altered = (pem, at) => withDer(pem, flipped(derOf(pem), at));
  const stranger = (await toolkit.keygen('ML-DSA-44')).publicKey;
  const usageAt = derOf(leaf).indexOf('040403020520', 'hex') + 5;
  const agreeing = withDer(
    leaf,
    derOf(leaf)
      .with(usageAt - 1, 3)
      .with(usageAt, 0x08),
  );
  for (const [key, issuer, message] of [
    [altered(root, 500), undefined, /does not hold for its own key/],
    [altered(root, -1), undefined, /does not hold for its own key/],
    [altered(root, 47), undefined, /two different signature algorithms/],
    [altered(leaf, 20), root, /does not hold for the issuer's key/],
    [leaf, stranger, /does not hold for the issuer's key/],
    [leaf, example('ML-DSA-65.pub'), /signed with ML-DSA-44, but its issuer's key is for ML-DSA-65/],
    [leaf, leaf, /^`issuer` is for ML-KEM-512, which encrypts/],
    [leaf, altered(root, 500), /^`issuer` has a signature that does not hold/],
    [example('ML-KEM-512.pub'), root, /is not a certificate/],
    [withDer(leaf, derOf(leaf).subarray(0, -1)), undefined, /not a well-formed X.509/],
    [withDer(leaf, derOf(stranger)), undefined, /not a well-formed X.509/],
    [leaf + root, undefined, /has several/],
    [agreeing, undefined, /key usage lacks keyEncipherment/],
  ]) {
    await assert.rejects(toolkit.encrypt(key, MESSAGE, { issuer }), refused(message));
  }
});

test(
  'of a file that holds a key and its certificate, an issuer picks the certificate',
  { skip },
  async () => {
    const [certificate, issuer] = [example('ML-KEM-512.crt'), example('ML-DSA-44.pub')];
    const typeOf = async (...inputs) => (await toolkit.inspectKey(...inputs)).type;
    assert.equal(await typeOf(certificate + example('ML-KEM-512.pub')), 'public key');
    assert.equal(await typeOf(certificate + example('ML-KEM-512-seed.priv')), 'private key');
    assert.equal(await typeOf(example('ML-KEM-512-seed.priv') + certificate, { issuer }), 'certificate');
  },
);

test('no changed byte before a certificate’s key gets past its issuer', { skip }, async () => {
  const [certificate, issuer] = [example('ML-KEM-512.crt'), example('ML-DSA-44.pub')];
  for (let at = 0; at < 175; at++) {
    const altered = withDer(certificate, flipped(derOf(certificate), at));
    await assert.rejects(toolkit.inspectKey(altered, { issuer }), refused(/^`key`/), `byte ${at}`);
  }
});

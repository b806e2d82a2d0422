import assert from 'node:assert/strict';
import { hkdfSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fromBinary, toBinary } from '@bufbuild/protobuf';
import { sha256 } from '@noble/hashes/sha2.js';
import { loadMlDsa } from '@rainforest/pq-wasm/ml-dsa';
import { loadMlKem768 } from '@rainforest/pq-wasm/ml-kem';
import { utf8 } from '../src/bytes.ts';
import { sealEnvelope } from '../src/channel/envelope.ts';
import { fingerprint } from '../src/channel/fingerprint.ts';
import { keyId } from '../src/channel/key-id.ts';
import { openNotice } from '../src/channel/notice.ts';
import { scoped } from '../src/channel/scope.ts';
import { sealRequest } from '../src/channel/seal.ts';
import {
  RequestSchema,
  SealedReplySchema,
  SealedRequestSchema,
} from '../src/gen/rainforest/enclave/v1/channel_pb.ts';

// The enclave's tests hold its end to the same file: it opens this request, and made the reply and the notice.
const file = new URL('../../../chaincode/enclave/testdata/known-answers.json', import.meta.url);
const known = JSON.parse(readFileSync(file, 'utf8'), (_name, value) =>
  typeof value === 'string' ? new Uint8Array(Buffer.from(value, 'base64')) : value,
);
const enclave = { libraryId: 'test-library', requestKey: known.requestKey, notaryKey: known.notaryKey };
const request = {
  function: 'write',
  arguments: utf8('put whale Ishmael'),
  actionId: new Uint8Array(16).fill(7),
  expiresAt: 1_800_000_120,
};

const [mlDsa, mlKem] = await Promise.all([loadMlDsa(65), loadMlKem768()]);
const { publicKey, secretKey } = mlDsa.keysFromSeed(Uint8Array.from({ length: 32 }, (_, i) => (i ? 0 : 1)));
const signer = { publicKey, sign: (message) => mlDsa.sign(message, secretKey) };

const derive = (secret, size, purpose, ...parts) =>
  new Uint8Array(hkdfSync('sha256', secret, '', scoped(purpose, enclave.libraryId, ...parts), size));

/** Seals the known request again, with its encapsulation and its signature, which were random. */
async function knownEnvelope() {
  const { kemCiphertext, ciphertext } = fromBinary(SealedRequestSchema, known.sealedRequest);
  const { decapsulationKey } = mlKem.keysFromSeed(derive(known.masterSecret, 64, 'request-key'));
  const sharedSecret = mlKem.decapsulate(kemCiphertext, decapsulationKey);
  const requestId = sha256(scoped('request-id', enclave.libraryId, kemCiphertext));
  const rawKey = derive(sharedSecret, 32, 'channel-keys', requestId);
  const plaintext = await crypto.subtle.decrypt(
    {
      name: 'AES-GCM',
      iv: new Uint8Array(12),
      additionalData: scoped('envelope', enclave.libraryId, 'write'),
    },
    await crypto.subtle.importKey('raw', rawKey, 'AES-GCM', false, ['decrypt']),
    ciphertext,
  );
  const [{ signature }] = fromBinary(RequestSchema, new Uint8Array(plaintext)).signatures;
  function sign(message) {
    assert.ok(mlDsa.verify(message, signature, publicKey), 'the signed action has changed');
    return signature;
  }
  const encapsulation = { ciphertext: kemCiphertext, sharedSecret };
  return sealEnvelope(enclave.libraryId, encapsulation, request, [{ publicKey, sign }]);
}

test('seals the very bytes that the enclave opens, and opens its reply', async () => {
  const envelope = await knownEnvelope();
  assert.deepEqual(envelope.sealed, known.sealedRequest);
  const { outcome, time } = await envelope.open(known.sealedReply);
  assert.deepEqual([outcome, time], [{ case: 'result', value: utf8('done') }, 1_800_000_000n]);
});

test('a reply that is altered, or answers another request, is DAMAGED', async () => {
  const envelope = await knownEnvelope();
  const reply = fromBinary(SealedReplySchema, known.sealedReply);
  const changes = [
    { version: 2 },
    { nonce: new Uint8Array() },
    { nonce: new Uint8Array(12) },
    { ciphertext: reply.ciphertext.map((byte, i) => (i ? byte : byte ^ 1)) },
  ];
  const altered = changes.map((change) => toBinary(SealedReplySchema, { ...reply, ...change }));
  for (const bytes of [...altered, new Uint8Array(), utf8('no protocol buffer')]) {
    await assert.rejects(envelope.open(bytes), { code: 'DAMAGED' });
  }
  const other = await sealRequest(enclave, request, [signer]);
  await assert.rejects(other.open(known.sealedReply), { code: 'DAMAGED' });
});

test('a request fills a bucket, whatever its size', async () => {
  const sizes = new Set();
  for (const base of [0, 300, 8000, 16200]) {
    for (let size = base; size < base + 60; size++) {
      const { sealed } = await sealRequest(enclave, { ...request, arguments: new Uint8Array(size) }, []);
      sizes.add(fromBinary(SealedRequestSchema, sealed).ciphertext.length - 16);
    }
  }
  assert.deepEqual([...sizes], [512, 1024, 8192, 16384, 24576]);
});

test('arguments may take 4 MiB and no more', async () => {
  const sized = (size) => sealRequest(enclave, { ...request, arguments: new Uint8Array(size) }, [signer]);
  assert.ok((await sized(4 * 2 ** 20)).sealed.length < 4 * 2 ** 20 + 128 * 2 ** 10);
  await assert.rejects(sized(4 * 2 ** 20 + 1), { code: 'TOO_LARGE' });
});

test('a notice opens for its own library, key and purpose only', async () => {
  assert.deepEqual(await openNotice(enclave, 'shelf', known.notice), utf8('payload'));
  for (const [library, purpose, notice] of [
    [enclave, 'upload-grant', known.notice],
    [{ ...enclave, libraryId: 'other' }, 'shelf', known.notice],
    [{ ...enclave, notaryKey: publicKey }, 'shelf', known.notice],
    [enclave, 'shelf', known.notice.map((byte, i) => (i === 5 ? byte ^ 1 : byte))],
    [enclave, 'shelf', known.notice.subarray(0, 100)],
  ]) {
    await assert.rejects(openNotice(library, purpose, notice), { code: 'DAMAGED' });
  }
});

test('key ids agree with the enclave, and fingerprints stay as profiles pinned them', () => {
  assert.deepEqual(keyId(publicKey), known.keyId);
  assert.equal(
    fingerprint(known.requestKey),
    '8b6fa66d15043c3e12a934107403fe0d7bb8b6c20e3b8f834d7a18b15264a306',
  );
});

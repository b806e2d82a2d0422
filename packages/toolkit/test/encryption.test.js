import assert from 'node:assert/strict';
import * as openssl from 'node:crypto';
import { test } from 'node:test';
import * as toolkit from '../src/toolkit.ts';
import { derOf, flipped, refused } from './support/key-files.js';

const CHUNK = 65536;
const FRAMED_CHUNK = 8 + CHUNK + 16;
const bytesOf = (length) => Uint8Array.from({ length }, (_, at) => at % 251);

const keys = await toolkit.keygen('ML-KEM-512');
const decrypt = (ciphertext) => toolkit.decrypt(keys.privateKey, ciphertext);
const short = await toolkit.encrypt(keys.publicKey, bytesOf(5));
const long = await toolkit.encrypt(keys.publicKey, bytesOf(2 * CHUNK + 5));
const HEADER = short.length - (8 + 5 + 16);

test('a message of any length comes back, however it is cut into pieces', async () => {
  function* inPieces(bytes, size) {
    for (let at = 0; at < bytes.length; at += size) yield* [bytes.subarray(at, at + size), new Uint8Array()];
  }
  for (const length of [0, 1, CHUNK - 1, CHUNK, CHUNK + 1, 3 * CHUNK]) {
    const sealed = await Array.fromAsync(
      await toolkit.encryptStream(keys.publicKey, inPieces(bytesOf(length), 999)),
    );
    const opened = await toolkit.decryptStream(keys.privateKey, inPieces(Buffer.concat(sealed), 70_001));
    assert.ok(Buffer.concat(await Array.fromAsync(opened)).equals(bytesOf(length)), `${length} bytes`);
  }
});

test('a reader that follows the manual, with Node’s crypto alone, opens a file', () => {
  const file = Buffer.from(long);
  let at = 0;
  const take = (length) => file.subarray(at, (at += length));
  const frame = () => take(take(8).readUInt32LE());
  const hash = (...parts) =>
    parts
      .map((part) => Buffer.from(part))
      .reduce(
        (sha, part) => sha.update(Uint32Array.of(part.length)).update(part),
        openssl.createHash('sha256'),
      )
      .digest();

  assert.equal(String(take(24)), 'rainforest-encrypted/v1\n');
  const header = [frame(), take(32), frame()];
  assert.deepEqual(
    header[1],
    hash('rainforest/key-fingerprint/v1', 'ML-KEM-512', derOf(keys.publicKey).subarray(-800)),
  );
  assert.deepEqual(take(32), hash('rainforest/encrypted/v1/checksum', ...header));
  const secret = openssl.decapsulate(openssl.createPrivateKey(keys.privateKey), header[2]);
  const key = Buffer.from(
    openssl.hkdfSync('sha256', secret, '', hash('rainforest/encrypted/v1/key', ...header), 32),
  );
  const chunks = [0, 1, 2].map((index) => {
    const sealed = frame();
    const cipher = openssl.createDecipheriv(
      'aes-256-gcm',
      key,
      Uint32Array.of(index, 0, Number(index === 2)),
    );
    return Buffer.concat([
      cipher.setAuthTag(sealed.subarray(-16)).update(sealed.subarray(0, -16)),
      cipher.final(),
    ]);
  });
  assert.ok(Buffer.concat(chunks).equals(bytesOf(2 * CHUNK + 5)));
  assert.equal(at, file.length);
});

test('a wrong key is called one', async () => {
  for (const [algorithm, message] of [
    ['ML-KEM-512', /^`privateKey` is the wrong key: .* another ML-KEM-512 key/],
    ['NTRU-HRSS-701', /^`privateKey` is the wrong key: .* a key of "ML-KEM-512"/],
    ['ML-DSA-44', /^`privateKey` is for ML-DSA-44, which signs and cannot encrypt/],
  ]) {
    await assert.rejects(
      toolkit.decrypt((await toolkit.keygen(algorithm)).privateKey, short),
      refused(message),
    );
  }
  await assert.rejects(toolkit.sign(keys.privateKey, short), refused(/encrypts and cannot sign/));
});

/** Every place in the short file, except most of the KEM's ciphertext. */
const places = [...short.keys()].filter((at) => at < 90 || at > HEADER - 40);

test('a file that ends anywhere too soon is called cut short', async () => {
  const cuts = [HEADER + FRAMED_CHUNK, HEADER + 2 * FRAMED_CHUNK].map((end) => long.subarray(0, end));
  for (const cut of [...places.map((end) => short.subarray(0, end)), ...cuts])
    await assert.rejects(decrypt(cut), refused(/is cut short/, 'DAMAGED'), `${cut.length} bytes`);
});

test('any changed byte is called damage, and never a wrong key or a missing end', async () => {
  for (const at of places) {
    const expected =
      at < 24
        ? refused(at < 21 ? /is not a file that/ : /unknown version/)
        : refused(at < HEADER ? /header has been altered/ : /chunk 1 has been altered/, 'DAMAGED');
    await assert.rejects(decrypt(flipped(short, at)), expected, `byte ${at}`);
  }
});

test('chunks cannot be moved, dropped, added or taken from another file', async () => {
  const [header, first, second, last] = [-1, 0, 1, 2].map((index) =>
    long.subarray(Math.max(HEADER + index * FRAMED_CHUNK, 0), HEADER + (index + 1) * FRAMED_CHUNK),
  );
  assert.equal((await decrypt(Buffer.concat([header, first, second, last]))).length, 2 * CHUNK + 5);
  for (const [parts, message] of [
    [[header, second, first, last], /chunk 1 /],
    [[header, first, last], /chunk 2 /],
    [[header, short.subarray(HEADER)], /chunk 1 /],
    [[long, Buffer.of(0)], /bytes after its end/],
  ]) {
    await assert.rejects(decrypt(Buffer.concat(parts)), refused(message, 'DAMAGED'));
  }
});

test('an endless stream is read only as far as it is needed, and is then closed', async () => {
  let [made, isClosed] = [0, false];
  function* endless() {
    try {
      for (; ; made++) yield new Uint8Array(CHUNK);
    } finally {
      isClosed = true;
    }
  }
  let opened = 0;
  for await (const piece of await toolkit.decryptStream(
    keys.privateKey,
    await toolkit.encryptStream(keys.publicKey, endless()),
  )) {
    opened += piece.length;
    if (opened === 10 * CHUNK) break;
  }
  assert.ok(made <= 11 && isClosed, `${made} pieces were made`);
});

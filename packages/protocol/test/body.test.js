import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { decryptBody, encryptBody, readThrough } from '../src/stored/body.ts';
import { buffered, CHUNK_SIZE } from '../src/stored/chunks.ts';

const KEY = new Uint8Array(32).fill(7);
const SEALED = CHUNK_SIZE + 16;
const seeded = (seed, outputLength) => createHash('shake256', { outputLength }).update(seed).digest();

async function encrypted(size) {
  const plain = seeded('book', size);
  const label = { libraryId: 'library', bookId: 'book', size };
  const file = { size, read: async (offset, length) => plain.subarray(offset, offset + length) };
  return { plain, label, body: Buffer.concat(await Array.fromAsync(encryptBody(KEY, label, file))) };
}

function open(body, label, fetched = []) {
  return decryptBody(KEY, label, async (start, end) => {
    fetched.push(end - start);
    return body.subarray(start, end);
  });
}

/** Runs a test with Node's own AES, and again with WebCrypto, as in a browser. */
function testWithEachCipher(name, run) {
  test(name, run);
  test(`${name}, with WebCrypto`, (t) => {
    t.mock.method(process, 'getBuiltinModule', () => undefined);
    return run();
  });
}

testWithEachCipher('any range of a body reads back, at every size around a chunk’s edge', async () => {
  for (const size of [1, CHUNK_SIZE - 1, CHUNK_SIZE, CHUNK_SIZE + 1, 70 * CHUNK_SIZE + 5]) {
    const { plain, label, body } = await encrypted(size);
    assert.equal(body.length, 1 + size + 16 * Math.ceil(size / CHUNK_SIZE));
    const book = await open(body, label);
    const numbers = seeded(`ranges ${size}`, 8 * 30);
    const ranges = Array.from({ length: 30 }, (_, i) => [
      numbers.readUInt32LE(8 * i) % (size + 2),
      numbers.readUInt32LE(8 * i + 4) % 200_000,
    ]);
    for (const [offset, length] of [...ranges, [0, size], [size, 1], [0, 0]]) {
      assert.ok(
        plain.subarray(offset, offset + length).equals(await book.read(offset, length)),
        `${size} ${offset} ${length}`,
      );
    }
  }
});

test('small reads fetch only their own chunk, once', async () => {
  const { label, body } = await encrypted(10 * CHUNK_SIZE);
  const fetched = [];
  const book = await open(body, label, fetched);
  await book.read(5 * CHUNK_SIZE + 10, 30);
  await book.read(5 * CHUNK_SIZE + 40, 900);
  assert.deepEqual(fetched, [SEALED]);
});

testWithEachCipher('a body that is altered, reordered, cut short or another book’s is damaged', async () => {
  const { label, body } = await encrypted(3 * CHUNK_SIZE);
  const chunk = (index) => body.subarray(1 + index * SEALED, 1 + (index + 1) * SEALED);
  const cases = [
    [body.with(0, 2), label],
    [body.with(70_000, body[70_000] ^ 1), label],
    [Buffer.concat([body.subarray(0, 1), chunk(1), chunk(0), chunk(2)]), label],
    [body.subarray(0, -1), label],
    [body.subarray(0, 1 + 2 * SEALED), { ...label, size: 2 * CHUNK_SIZE }],
    [body, { ...label, bookId: 'another' }],
    [body, { ...label, libraryId: 'another' }],
  ];
  for (const [bytes, claimed] of cases) {
    await assert.rejects((await open(bytes, claimed)).read(0, claimed.size), { code: 'DAMAGED' });
  }
});

test('a file that shrinks while it is read is refused', async () => {
  const file = { size: 10, read: async () => new Uint8Array(9) };
  await assert.rejects(
    Array.fromAsync(encryptBody(KEY, { libraryId: 'l', bookId: 'b', size: 10 }, file)),
    /changed/,
  );
});

test('a buffered source gives the same bytes, and asks for each chunk once', async () => {
  const plain = seeded('book', 3 * CHUNK_SIZE + 5);
  let bytesRead = 0;
  const read = async (offset, length) => {
    const range = plain.subarray(offset, offset + length);
    bytesRead += range.length;
    return range;
  };
  const source = buffered({ size: plain.length, read });
  for (let offset = 0; offset < plain.length; offset += 9000)
    assert.ok(plain.subarray(offset, offset + 20_000).equals(await source.read(offset, 20_000)));
  assert.equal(bytesRead, plain.length);
});

test('reading ahead is bounded, keeps the order, and throws a failure in its turn', async () => {
  const PIECE = 64 * CHUNK_SIZE;
  const asked = [];
  const read = (offset, length) =>
    new Promise((resolve, reject) =>
      asked.push({ give: () => resolve(new Uint8Array(length).fill(offset / PIECE)), reject }),
    );
  const pieces = readThrough({ size: 9 * PIECE, read }, 2);
  const first = pieces.next();
  assert.equal(asked.length, 3);
  asked[2].reject(new Error('The third is lost.'));
  asked[1].give();
  await setImmediate();
  asked[0].give();
  assert.deepEqual([(await first).value[0], (await pieces.next()).value[0]], [0, 1]);
  await assert.rejects(pieces.next(), /third/);
});

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { globSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { crc32, deflateSync } from 'node:zlib';
import { TINY_PNG } from '@rainforest/ebook/testing';
import startSkia from 'canvaskit-wasm';
import { refusal, serve, writeNested } from './support/server.js';

const [RED, BLUE, WHITE] = ['100', '001', '111'];
const skia = await startSkia();

/** Each is 256 by 384 pixels when upright, red above and blue below. */
const sample = (name) => readFileSync(join(import.meta.dirname, 'support/covers', name));
const svg = (content, padding = 9000) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="2000000" height="3000000" viewBox="0 0 200 300">${content}${' '.repeat(padding)}</svg>`;

/** `rowAt` gives a row's red, green, blue and alpha. Without it the picture only states its size. */
function png(width, height, rowAt) {
  const word = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (name, ...parts) => {
    const body = Buffer.concat([Buffer.from(name), ...parts]);
    return Buffer.concat([word(body.length - 4), body, word(crc32(body))]);
  };
  const rows = rowAt ? Array.from({ length: height }, (_, y) => [Buffer.of(0), rowAt(y)]).flat() : [];
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', word(width), word(height), Buffer.of(8, 6, 0, 0, 0)),
    chunk('IDAT', deflateSync(Buffer.concat(rows))),
    chunk('IEND'),
  ]);
}

/** Gives the library a book with that cover. */
function shelve({ enclave, plant }, bytes, mediaType = 'image/png') {
  const hash = plant(bytes);
  const id = `${enclave.log.length}`;
  enclave.log.push({
    id,
    details: { title: 'Ferns' },
    files: [{ format: 1 }],
    cover: { blob: Buffer.from(hash, 'hex'), mediaType },
  });
  enclave.block();
  return { id, hash, url: `/covers/${hash}/thumbnail` };
}

/** Its size, and the colours in the middle of its upper and lower halves. */
async function looksOf(pending) {
  const response = await pending;
  assert.equal(response.headers.get('content-type'), 'image/webp');
  const bytes = await response.bytes();
  assert.ok(bytes.length <= 4608, `${bytes.length} bytes`);
  const image = skia.MakeImageFromEncoded(bytes);
  const [width, height] = [image.width(), image.height()];
  const onePixel = {
    ...image.getImageInfo(),
    width: 1,
    height: 1,
    colorType: skia.ColorType.RGBA_8888,
    colorSpace: skia.ColorSpace.SRGB,
  };
  const colourAt = (y) =>
    [...image.readPixels(width >> 1, y, onePixel).slice(0, 3)].map((value) => value >> 7).join('');
  return [width, height, colourAt(height >> 2), colourAt((3 * height) >> 2)];
}

const cached = ({ cacheDirectory }) => globSync(join(cacheDirectory, 'thumbnails-1/*/*'));

test('every kind of cover has a small, upright thumbnail', async (t) => {
  const api = await serve(t);
  const looks = (...cover) => looksOf(api.request(shelve(api, ...cover).url));
  for (const [name, mediaType] of Object.entries({
    'progressive.jpg': 'image/jpeg',
    'cmyk.jpg': 'image/jpeg',
    'rotated.jpg': 'image/jpeg',
    'animated.gif': 'image/gif',
    'lossless.webp': 'image/webp',
  })) {
    assert.deepEqual(await looks(sample(name), mediaType), [192, 288, RED, BLUE], name);
  }
  const halfClear = (y) => Buffer.alloc(4 * 900, y < 300 ? Buffer.of(255, 0, 0, 255) : 0);
  assert.deepEqual(await looks(png(900, 600, halfClear)), [192, 128, RED, WHITE]);
  assert.deepEqual(await looks(png(2, 4, () => Buffer.alloc(8, 255))), [2, 4, WHITE, WHITE]);
  assert.deepEqual((await looks(TINY_PNG)).slice(0, 2), [1, 1]);
  const noise = (y) =>
    createHash('shake128', { outputLength: 4 * 192 })
      .update(`${y}`)
      .digest();
  assert.ok((await looks(png(192, 288, noise)))[0] < 192, 'a busy picture is made smaller to fit');

  const letter =
    '<text x="100" y="150" font-size="200" font-family="Lost" text-anchor="middle" fill="blue">I</text>';
  assert.deepEqual(await looks(svg(letter), 'image/svg+xml'), [192, 288, BLUE, WHITE]);
  const small = await api.request(shelve(api, svg(letter, 0), 'image/svg+xml').url);
  assert.equal(await small.text(), svg(letter, 0));
  assert.equal(small.headers.get('content-type'), 'image/svg+xml');
  assert.match(small.headers.get('content-security-policy'), /^default-src 'none';.* sandbox$/);
  assert.match(small.headers.get('cache-control'), /public.*immutable/);
});

test('a cover that cannot be decoded has no thumbnail, and holds up no other', async (t) => {
  const api = await serve(t);
  const [good, ...bad] = [sample('cmyk.jpg'), 'no picture', png(20_000, 20_000), png(300, 300)].map((bytes) =>
    shelve(api, bytes),
  );
  const answers = bad.map(({ url }) => api.request(url));
  assert.deepEqual(await looksOf(api.request(good.url)), [192, 288, RED, BLUE]);
  for (const [at, reason] of [/cannot be decoded/, /20000 by 20000 pixels/, /damaged/].entries()) {
    const { error } = await (await answers[at]).json();
    assert.equal(error.code, 'NOT_FOUND');
    assert.match(error.message, reason);
  }
  assert.equal(await refusal(api.request(`/covers/${api.plant('a book')}/thumbnail`)), '404 NOT_FOUND');
  assert.equal(await refusal(api.request('/covers/..%2Fcache/thumbnail')), '400 BAD_INPUT');
});

test('a thumbnail is made once, from a whole cover, and goes when the cover does', async (t) => {
  const api = await serve(t);
  const cover = sample('progressive.jpg');
  const { id, hash, url } = shelve(api, cover, 'image/jpeg');
  const spoil = () =>
    writeFileSync(join(api.storeDirectory, 'blobs', hash.slice(0, 2), hash), sample('cmyk.jpg'));
  spoil();
  assert.equal(await refusal(api.request(url)), '404 DAMAGED');
  api.plant(cover);
  const [looks] = await Promise.all([looksOf(api.request(url)), looksOf(api.request(url))]);
  truncateSync(cached(api)[0], 100);
  assert.deepEqual(await looksOf(api.request(url)), looks, 'a damaged cache is made again');
  spoil();
  assert.deepEqual(await looksOf(api.request(url)), looks, 'the cover is not read again');

  api.enclave.log.push({ id, withdrawn: true, retiredBlobs: [Buffer.from(hash, 'hex')] });
  api.enclave.block();
  assert.equal(await refusal(api.request(url)), '404 NOT_FOUND');
  while (cached(api).length > 0) await sleep(10, undefined, { signal: t.signal });
});

test('the queue is bounded, and the API answers and stops while a cover is being decoded', async (t) => {
  const scratch = await serve(t);
  const thumbnailer = join(scratch.cacheDirectory, 'silent.cjs');
  writeNested(thumbnailer, "process.on('message', () => {});");
  const api = await serve(t, undefined, { thumbnailer });
  const urls = Array.from({ length: 257 }, (_, at) => shelve(api, `cover ${at}`).url);
  const callers = new AbortController();
  const answers = urls.map((url) => refusal(api.request(url, { signal: callers.signal })));
  assert.equal(await Promise.any(answers), '503 UNAVAILABLE');
  assert.equal((await api.graphql('{ books { totalCount } }')).data.books.totalCount, 257);
  callers.abort();
  await api.close();
});

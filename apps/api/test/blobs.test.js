import assert from 'node:assert/strict';
import { globSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { encodeBundle } from '@rainforest/protocol/stored';
import { grant, sha256 } from './support/fake-enclave.js';
import { refusal, serve, writeNested } from './support/server.js';

const PART = 8 * 2 ** 20;
const ID = '0f'.repeat(16);

const withTicket = (ticket, headers) => ({
  headers: { authorization: `Ticket ${ticket.toString('base64url')}`, ...headers },
});

const filesUploadedTo = (store) => globSync(['blobs/*/*', 'uploads/*/*'], { cwd: store });

async function uploader(t, authorization = grant()) {
  const api = await serve(t);
  const put = (path, body) =>
    api.request(`/uploads/${path}`, { method: 'PUT', headers: { authorization }, body, duplex: 'half' });
  const finish = (body) =>
    api.post(`/uploads/${ID}`, typeof body === 'string' ? body : JSON.stringify(body), { authorization });
  const bundle = (body) =>
    api.request('/uploads', { method: 'POST', headers: { authorization }, body, duplex: 'half' });
  return { ...api, put, finish, bundle };
}

const bundleOf = (...texts) =>
  encodeBundle(texts.map((text) => ({ hash: sha256(text), bytes: Buffer.from(text) })));

test('each blob of a bundle is served back', async (t) => {
  const { enclave, bundle, request } = await uploader(t);
  const texts = ['fern', 'fern', ...Array.from({ length: 198 }, (_, at) => `moss ${at}`)];
  assert.equal((await bundle(bundleOf(...texts))).status, 204);
  for (const text of [texts[0], texts[2], texts.at(-1)]) {
    const response = await request(`/blobs/${sha256(text).toString('hex')}`, withTicket(enclave.ticket));
    assert.equal(await response.text(), text);
  }
});

test('a bundle with any fault stores nothing', async (t) => {
  const { bundle, storeDirectory } = await uploader(t);
  const good = bundleOf('fern', 'moss');
  for (const body of ['', good.subarray(0, -1), good.subarray(0, -10), bundleOf('fern', '')])
    assert.equal(await refusal(bundle(body)), '400 BAD_INPUT');
  assert.equal(await refusal(bundle(good.with(-1, 0))), '422 DAMAGED');
  assert.equal(await refusal(bundle(bundleOf(...Array(201).fill('x')))), '413 TOO_LARGE');
  assert.equal(await refusal(bundle(ReadableStream.from([good, Buffer.alloc(PART)]))), '413 TOO_LARGE');
  assert.deepEqual(filesUploadedTo(storeDirectory), []);
});

test('an upload in parts is served back whole', async (t) => {
  const { enclave, put, finish, request } = await uploader(t);
  const blob = Buffer.alloc(PART + 5, 'moss!');
  const hash = sha256(blob).toString('hex');
  assert.equal((await put(`${ID}/1`, blob.subarray(PART))).status, 204);
  assert.equal((await put(`${ID}/0`, blob.subarray(0, PART))).status, 204);
  assert.equal(await refusal(finish({ size: blob.length, hash: '00'.repeat(32) })), '422 DAMAGED');
  assert.deepEqual(await (await finish({ size: blob.length, hash })).json(), { hash });
  assert.deepEqual(await (await finish({ size: blob.length, hash })).json(), { hash });
  const response = await request(`/blobs/${hash}`, withTicket(enclave.ticket));
  assert.equal(response.headers.get('cache-control'), 'no-store');
  assert.ok(blob.equals(await response.bytes()));
});

test('uploading takes an unexpired grant from this library', async (t) => {
  const hash = sha256('x').toString('hex');
  for (const [authorization, expected] of [
    ['', '403 FORBIDDEN'],
    ['Grant AAAA', '403 FORBIDDEN'],
    [grant({ purpose: 'shelf' }), '403 FORBIDDEN'],
    [grant({ libraryId: 'cd'.repeat(16) }), '403 FORBIDDEN'],
    [grant({ seconds: -1 }), '403 EXPIRED'],
  ]) {
    const { put, finish, bundle, storeDirectory } = await uploader(t, authorization);
    assert.equal(await refusal(bundle(bundleOf('x'))), expected);
    assert.equal(await refusal(put(`${ID}/0`, Buffer.alloc(PART))), expected);
    assert.equal(await refusal(finish({ size: 1, hash })), expected);
    assert.deepEqual(filesUploadedTo(storeDirectory), []);
  }
});

test('a bad upload is refused, and leaves nothing', async (t) => {
  const { put, finish, storeDirectory } = await uploader(t);
  const hash = '00'.repeat(32);
  for (const path of ['..%2F..%2Fx/0', `${ID.toUpperCase()}/0`, `${ID}/-1`, `${ID}/1.5`, `${ID}/%`]) {
    assert.equal(await refusal(put(path, 'x')), '400 BAD_INPUT', path);
  }
  for (const body of ['{', '', [], { size: 1 }, { hash }, ...[0, 1.5, '1'].map((size) => ({ size, hash }))]) {
    assert.equal(await refusal(finish(body)), '400 BAD_INPUT');
  }
  assert.equal(await refusal(put(`${ID}/257`, 'x')), '413 TOO_LARGE');
  assert.equal(await refusal(put(`${ID}/0`, Buffer.alloc(PART + 1))), '413 TOO_LARGE');
  const undeclared = ReadableStream.from([Buffer.alloc(PART), Buffer.alloc(PART)]);
  assert.equal(await refusal(put(`${ID}/0`, undeclared)), '413 TOO_LARGE');
  assert.equal(await refusal(finish({ size: 2 ** 31 + 2 ** 20 + 1, hash })), '413 TOO_LARGE');
  assert.equal(await refusal(finish({ size: 2 ** 31 + 2 ** 20, hash })), '404 NOT_FOUND');
  assert.deepEqual(filesUploadedTo(storeDirectory), []);
});

test('a start sweeps abandoned uploads', async (t) => {
  const { storeDirectory } = await serve(t);
  const [old, recent] = ['0'.repeat(32), '1'.repeat(32)];
  for (const id of [old, recent]) writeNested(join(storeDirectory, 'uploads', id, '0'), 'x');
  utimesSync(join(storeDirectory, 'uploads', old, '0'), 0, 0);
  await serve(t, undefined, { storeDirectory });
  assert.deepEqual(filesUploadedTo(storeDirectory), [join('uploads', recent, '0')]);
});

test('a blob is served in single ranges', async (t) => {
  const { enclave, plant, request } = await serve(t);
  const path = `/blobs/${plant('0123456789')}`;
  const get = (range) => request(path, withTicket(enclave.ticket, { range }));
  for (const [range, span, text] of [
    ['2-4', '2-4', '234'],
    ['7-', '7-9', '789'],
    ['-2', '8-9', '89'],
    ['8-99', '8-9', '89'],
  ]) {
    const response = await get(`bytes=${range}`);
    const answer = [response.status, response.headers.get('content-range'), await response.text()];
    assert.deepEqual(answer, [206, `bytes ${span}/10`, text]);
  }
  assert.equal(await refusal(get('bytes=10-')), '416 BAD_INPUT');
  for (const range of ['bytes=0-1,4-5', 'pages=1-2', 'all'])
    assert.equal(await refusal(get(range)), '400 BAD_INPUT');
  const head = await request(path, { method: 'HEAD', ...withTicket(enclave.ticket) });
  assert.equal(head.headers.get('content-length'), '10');
});

test('a missing blob is named', async (t) => {
  const { enclave, request } = await serve(t);
  const hash = 'ee'.repeat(32);
  const { error } = await (await request(`/blobs/${hash}`, withTicket(enclave.ticket))).json();
  assert.equal(error.code, 'DAMAGED');
  assert.ok(error.message.includes(hash));
  assert.equal(await refusal(request('/blobs/..%2Fx', withTicket(enclave.ticket))), '400 BAD_INPUT');
});

test('a new ticket works before its block is seen, and then the old one does not', async (t) => {
  const { enclave, plant, request } = await serve(t);
  for (const [round, path] of ['/shelves/0', `/blobs/${plant('book')}`].entries()) {
    const old = enclave.ticket;
    assert.equal((await request(path, withTicket(old))).status, 200);
    enclave.ticket = Buffer.alloc(32, round);
    assert.equal((await request(path, withTicket(enclave.ticket))).status, 200);
    for (const options of [withTicket(old), {}, { headers: { authorization: 'Ticket !' } }]) {
      assert.equal(await refusal(request(path, options)), '403 NOT_SUBSCRIBED');
    }
  }
  enclave.facts = undefined;
  enclave.block();
  assert.equal(await refusal(request('/shelves/0', withTicket(enclave.ticket))), '403 NOT_SUBSCRIBED');
});

test('a shelf is cached until the next block', async (t) => {
  const { enclave, request } = await serve(t);
  const get = (id) => request(`/shelves/${id}`, withTicket(enclave.ticket));
  const shelf = async (id) => (await get(id)).text();
  await shelf(3);
  enclave.shelf = 'second';
  assert.deepEqual([await shelf(3), await shelf(4)], ['first 3', 'second 4']);
  enclave.block();
  assert.equal(await shelf(3), 'second 3');
  assert.equal(await refusal(get(2 ** 32)), '400 BAD_INPUT');
});

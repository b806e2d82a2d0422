import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { create } from '@bufbuild/protobuf';
import { BookIndex, toChange } from '@rainforest/catalogue';
import { answerSize, ask, querySize } from '@rainforest/pq-wasm/fetch';
import { BookSchema } from '@rainforest/protocol/messages';
import { bodySize } from '@rainforest/protocol/stored';
import { blobKey } from '@rainforest/store';
import { LIBRARY_ID } from './support/fake-enclave.js';
import { ANSWERER, RainforestError, refusal, serve } from './support/server.js';

const MIB = 2 ** 20;

/** A library whose files have these sizes, and make one crowd. The second is free. */
async function stocked(t, sizes, overrides) {
  const api = await serve(t, undefined, overrides);
  const bodies = sizes.map((size) => randomBytes(bodySize(size)));
  const files = sizes.map((size, row) => ({ id: `${row}`, size, blob: api.plant(bodies[row]) }));
  api.enclave.log = files.map(({ id, size, blob }, row) => ({
    id,
    free: row === 1,
    files: [
      {
        id,
        format: 1,
        size: BigInt(size),
        blob: Buffer.from(blob, 'hex'),
        freeKey: Buffer.alloc(row === 1 ? 32 : 0),
      },
    ],
  }));
  api.enclave.block();
  const index = new BookIndex();
  for (const book of api.enclave.log) index.put(toChange(create(BookSchema, book)));
  const crowd = index.crowds(LIBRARY_ID).crowdOf(files[0]);
  const path = `/crowds/${crowd.name}/${crowd.hash}`;
  const ticket = { authorization: `Ticket ${api.enclave.ticket.toString('base64url')}` };
  const send = (to, body, headers = ticket) => api.request(to, { method: 'POST', headers, body });
  async function fetchRow(row, { to = path, rows = sizes.length, headers } = {}) {
    const { query, open } = await ask(rows, row);
    const response = await send(to, query, headers);
    assert.deepEqual([response.status, response.headers.get('cache-control')], [200, 'no-store']);
    return Buffer.from(open(await response.bytes()));
  }
  return { ...api, bodies, crowd, path, send, fetchRow };
}

const isPadded = (row, body) => row.equals(Buffer.concat([body], row.length)) && row.length >= body.length;

test('readers who ask at once each get their own book, in an answer of one size', async (t) => {
  const { bodies, crowd, fetchRow } = await stocked(t, [1, 70_000, 7000, 20_000]);
  const wanted = Array.from({ length: 12 }, (_, reader) => reader % 4);
  for (const [reader, row] of (await Promise.all(wanted.map((each) => fetchRow(each)))).entries()) {
    assert.ok(isPadded(row, bodies[wanted[reader]]));
    assert.equal(answerSize(row.length), answerSize(crowd.rowSize));
  }
});

test('a book of several parts comes whole', async (t) => {
  const { bodies, fetchRow } = await stocked(t, [MIB + 1, 3 * MIB]);
  for (const row of [0, 1]) assert.ok(isPadded(await fetchRow(row), bodies[row]));
});

test('a missing or damaged blob harms only its own book, and is counted', async (t) => {
  const api = await stocked(t, [9000, 9000, 9000], { monitors: ['127.0.0.1'] });
  const [missing, damaged] = api.crowd.blobs.map((blob) => join(api.storeDirectory, blobKey(blob)));
  rmSync(missing);
  writeFileSync(damaged, randomBytes(100_000));
  assert.ok(isPadded(await api.fetchRow(2), api.bodies[2]));
  assert.ok(isPadded(await api.fetchRow(0), Buffer.of()));
  assert.match(await (await api.request('/metrics')).text(), /^rainforest_fetch_unreadable_rows 2$/m);
});

test('without a ticket, only the free titles of a crowd can be fetched', async (t) => {
  const { bodies, enclave, fetchRow, path, send } = await stocked(t, [500, 600]);
  const openly = { to: `${path}/free`, headers: {} };
  assert.ok(isPadded(await fetchRow(1, openly), bodies[1]));
  assert.ok(isPadded(await fetchRow(0, openly), Buffer.of()));
  const { query } = await ask(2, 1);
  assert.equal(await refusal(send(path, query, {})), '403 NOT_SUBSCRIBED');
  const [, free] = enclave.log;
  enclave.log.push({ ...free, free: false, files: [{ ...free.files[0], freeKey: Buffer.of() }] });
  enclave.block();
  assert.equal(await refusal(send(openly.to, query, {})), '403 NOT_SUBSCRIBED');
});

test('the shelves are a crowd', async (t) => {
  const { enclave, fetchRow, send } = await stocked(t, [1]);
  const row = await fetchRow(7, { to: '/crowds/shelves/9', rows: 9 });
  assert.equal(row.toString('utf8', 4, 4 + row.readUint32LE()), 'first 7');
  enclave.getShelf = () => {
    throw new RainforestError('NOT_FOUND', 'There is no such shelf.');
  };
  assert.equal(await refusal(send('/crowds/shelves/10', (await ask(10, 0)).query)), '409 CONFLICT');
  for (const count of [0, 4097, 'x'])
    assert.equal(await refusal(send(`/crowds/shelves/${count}`)), '400 BAD_INPUT');
});

test('a bad query or crowd is refused before the answerer sees it', async (t) => {
  const { crowd, path, send } = await stocked(t, [1, 2], { answerer: `${ANSWERER}-missing` });
  const { query } = await ask(2, 0);
  const [otherCrowd, outOfRange] = [(await ask(3, 0)).query, query.slice().fill(255, -4)];
  for (const body of [undefined, query.subarray(1), randomBytes(query.length), otherCrowd, outOfRange])
    assert.equal(await refusal(send(path, body)), '400 BAD_INPUT');
  for (const size of [query.length + 1, querySize(4096) + 1])
    assert.equal(await refusal(send(path, new Uint8Array(size))), '413 TOO_LARGE');
  for (const name of ['4.0.0.0', 'fern', '..%2F'])
    assert.equal(await refusal(send(`/crowds/${name}/${crowd.hash}`, query)), '404 NOT_FOUND');
  assert.equal(await refusal(send(`/crowds/${crowd.name}/${'0'.repeat(32)}`, query)), '409 CONFLICT');
  assert.equal(await refusal(send(path, query)), '503 UNAVAILABLE');
});

test('fetches count towards the limit on rate', async (t) => {
  const { fetchRow, path, send } = await stocked(t, [1], { rateLimit: 1 });
  await fetchRow(0);
  assert.equal(await refusal(send(path)), '429 RATE_LIMITED');
});

test('a closed connection frees its place', { timeout: 30_000 }, async (t) => {
  const answerer = join((await serve(t)).storeDirectory, '../silent');
  writeFileSync(answerer, '#!/bin/sh\nexec /bin/sleep 60\n', { mode: 0o700 });
  const { enclave, path, request } = await stocked(t, [1], { answerer, monitors: ['127.0.0.1'] });
  const waiting = async (count) => {
    while (!(await (await request('/metrics')).text()).includes(`fetches_waiting ${count}\n`))
      await sleep(10);
  };
  const [{ query: body }, closing] = [await ask(1, 0), new AbortController()];
  const headers = { authorization: `Ticket ${enclave.ticket.toString('base64url')}` };
  const fetches = [1, 2, 3].map(() =>
    request(path, { method: 'POST', headers, body, signal: closing.signal }),
  );
  await waiting(2);
  closing.abort();
  await Promise.allSettled(fetches);
  await waiting(0);
});

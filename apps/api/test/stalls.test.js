import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Room } from '../src/http/room.ts';
import { grant } from './support/fake-enclave.js';
import { serve, writeNested } from './support/server.js';

const MIB = 2 ** 20;
const BEHIND_PROXY = { trustedProxies: ['127.0.0.1'] };
const query = (size) => JSON.stringify({ query: '{ __typename }', padding: ' '.repeat(size) });

/** Resolves once the bytes are sent, or the server has hung up. */
async function send(t, { url }, ...parts) {
  const socket = connect(new URL(url).port, '127.0.0.1').on('error', () => {});
  const caller = { socket, answer: '', closed: new Promise((resolve) => socket.on('close', resolve)) };
  socket.on('data', (bytes) => (caller.answer += bytes));
  t.after(() => socket.destroy());
  for (const part of parts) await new Promise((resolve) => socket.write(part, resolve));
  return caller;
}

const head = (call, length, more = '') =>
  `${call} HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\nContent-Length: ${length}\r\n${more}\r\n`;

/** Waits until no more than `most` are open, and hangs up on those. */
async function assertCutDownTo(most, callers) {
  const open = () => callers.filter(({ socket }) => !socket.destroyed);
  for (let tries = 0; open().length > most && tries < 400; tries++) await sleep(25);
  const { length } = open();
  for (const { socket } of callers) socket.destroy();
  assert.ok(length <= most, `${length} are still held`);
}

test('stalled bodies are cut down to 64 MiB on every route, and an honest one still passes', async (t) => {
  const api = await serve(t);
  const log = t.mock.method(console, 'error', () => {});
  const body = Buffer.alloc(2_000_000, ' ');
  for (const [call, more] of [
    ['POST /graphql'],
    ['POST /verifySig'],
    ['PUT /boxes/marks'],
    ['POST /uploads', `Authorization: ${grant()}\r\n`],
  ]) {
    const stallers = [];
    for (let count = 0; count < 38; count++)
      stallers.push(await send(t, api, head(call, body.length + 1, more), body));
    const { status } = await api.post('/graphql', query(5_000_000));
    await assertCutDownTo(33, stallers);
    assert.equal(status, 200);
    assert.match(
      stallers.map(({ answer }) => answer).join(''),
      /^HTTP\/1.1 429 .*Retry-After: 1.*"RATE_LIMITED"/s,
      call,
    );
  }
  assert.equal(log.mock.callCount(), 0);
});

test('a body that is larger than all the room is refused as too large', async (t) => {
  const { post } = await serve(t);
  assert.equal((await post('/graphql', query(70 * MIB))).status, 413);
});

test('a slow caller outlasts a flood from another address', async (t) => {
  const api = await serve(t, undefined, BEHIND_PROXY);
  const from = (address) => `X-Forwarded-For: ${address}\r\nConnection: close\r\n`;
  const body = query(30_000);
  const slow = await send(t, api, head('POST /graphql', body.length, from('192.0.2.1')), body.slice(0, -1));
  const flood = [];
  for (let count = 0; count < 19; count++)
    flood.push(
      await send(t, api, head('POST /graphql', 5 * MIB, from('192.0.2.2')), Buffer.alloc(4 * MIB, ' ')),
    );
  await assertCutDownTo(16, flood);
  slow.socket.write(body.slice(-1));
  await slow.closed;
  assert.match(slow.answer, /^HTTP\/1.1 200/);
});

test('answers that nobody reads are cut down to 128 MiB', async (t) => {
  const api = await serve(t);
  const holder = Buffer.alloc(32, 1);
  writeNested(`${api.storeDirectory}/boxes/${holder.toString('hex')}/large`, Buffer.alloc(50 * MIB));
  const ask = `GET /boxes/large HTTP/1.1\r\nHost: a\r\nConnection: close\r\nAuthorization: ${grant({ purpose: 'box-grant', holder })}\r\n\r\n`;
  const sockets = [];
  for (let count = 0; count < 3; count++) {
    const socket = connect(new URL(api.url).port, '127.0.0.1');
    socket.write(ask);
    await once(socket, 'readable');
    sockets.push(socket);
  }
  const cameWhole = [];
  for (const socket of sockets) {
    await once(socket.resume(), 'close');
    cameWhole.push(socket.bytesRead > 50 * MIB);
  }
  assert.deepEqual(cameWhole, [false, true, true]);
});

test('at most 2,048 connections stay open, and a newcomer takes the place of a silent one', async (t) => {
  const api = await serve(t);
  const silent = [];
  for (let batch = 0; batch < 21; batch++)
    silent.push(
      ...(await Promise.all(Array.from({ length: 100 }, () => send(t, api, 'GET / HTTP/1.1\r\n')))),
    );
  const { status } = await api.post('/graphql', query(0));
  await assertCutDownTo(2047, silent);
  assert.equal(status, 200);
});

test('many addresses that each stall a little do not push out one that moves much', () => {
  const [room, evicted] = [new Room(100), []];
  const enter = (caller, size, silentMs) =>
    room.hold({ caller, movedAt: performance.now() - silentMs, evict: () => evicted.push(caller) }, size);
  for (let count = 0; count < 50; count++) enter(`staller ${count}`, 2, 10_000);
  enter('uploader', 16, 0);
  assert.equal(evicted.length, 8);
  assert.ok(!evicted.includes('uploader'));
});

import assert from 'node:assert/strict';
import { on, once } from 'node:events';
import { test } from 'node:test';
import { WebSocket } from 'ws';
import { Feed } from '../src/graphql/feed.ts';
import { FakeEnclave } from './support/fake-enclave.js';
import { RainforestError, serve } from './support/server.js';

const BOOKS = 'subscription { bookAdded { id title } }';
const book = (id, title = `Book ${id}`) => ({ id, details: { title }, files: [{ format: 1 }] });

/** Speaks the protocol by hand, so that a test can break it. */
async function connect({ url }, headers = {}) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws', { headers });
  await once(socket, 'open');
  const messages = on(socket, 'message');
  const send = (message) => socket.send(JSON.stringify(message));
  const next = async () => JSON.parse((await messages.next()).value[0]);
  let id = 0;
  const subscribe = (query) => send({ type: 'subscribe', id: `${++id}`, payload: { query } });
  // The fake enclave answers at once, so after a round trip every earlier message has had its effect.
  const settle = async () => {
    send({ type: 'ping' });
    assert.deepEqual(await next(), { type: 'pong' });
  };
  const refusalOf = async (query) => {
    subscribe(query);
    const { payload } = await next();
    return (payload.errors ?? payload)[0].extensions.code;
  };
  send({ type: 'connection_init' });
  await next();
  return { socket, send, next, subscribe, settle, refusalOf };
}

test('a subscriber hears of each new book once, and of no old, changed or withdrawn one', async (t) => {
  const api = await serve(t, Object.assign(new FakeEnclave(), { log: [book('old')] }));
  await api.graphql('{ books { totalCount } }');
  const client = await connect(api);
  client.subscribe(BOOKS);
  await client.settle();
  api.enclave.log.push(book('a'), book('old', 'Renamed'), { id: 'a', withdrawn: true }, book('b'));
  api.enclave.block();
  for (const id of ['a', 'b']) {
    assert.deepEqual((await client.next()).payload, { data: { bookAdded: { id, title: `Book ${id}` } } });
  }
  await client.settle();
});

test('a subscriber hears of a rotation once, and of none before she came', async (t) => {
  const api = await serve(t);
  const reach = (generation) => {
    Object.assign(api.enclave.facts, { generation, month: generation - 1 });
    api.enclave.block();
  };
  reach(2);
  const client = await connect(api);
  client.subscribe('subscription { keysRotated { generation month dueAt } }');
  await client.settle();
  for (const generation of [2, 3, 3]) reach(generation);
  assert.deepEqual((await client.next()).payload.data, {
    keysRotated: { generation: 3, month: 2, dueAt: '2027-01-15T08:00:00.000Z' },
  });
  await client.settle();
});

test('what a WebSocket may not ask is refused with a code, and the connection lives on', async (t) => {
  const api = await serve(t);
  const client = await connect(api);
  for (const query of [
    '{',
    'subscription { nothing }',
    '{ library { id } }',
    'mutation { pay(request: "") }',
  ]) {
    assert.equal(await client.refusalOf(query), 'BAD_INPUT', query);
  }
  const texts = Array.from({ length: 10 }, (_, at) => `a${at}: creators`).join(' ');
  assert.equal(await client.refusalOf(`subscription { bookAdded { ${texts} } }`), 'TOO_LARGE');

  for (let count = 0; count < 10; count++) client.subscribe(BOOKS);
  await client.settle();
  assert.equal(await client.refusalOf(BOOKS), 'TOO_LARGE');
  client.send({ type: 'complete', id: '6' });
  await client.settle();
  client.subscribe(BOOKS);
  await client.settle();
});

test('a failure of the ledger has its code, and an unexpected one is not shown', async (t) => {
  const api = await serve(t);
  t.mock.method(console, 'error', () => {});
  for (const [failure, code] of [
    [new RainforestError('UNAVAILABLE', 'No answer.'), 'UNAVAILABLE'],
    [new Error('a private detail'), 'INTERNAL'],
  ]) {
    api.enclave.failure = failure;
    api.enclave.block();
    const client = await connect(api);
    client.subscribe(BOOKS);
    const { errors } = (await client.next()).payload;
    assert.deepEqual(errors[0].extensions, { code });
    assert.doesNotMatch(JSON.stringify(errors), /private/);
  }
});

test('connections are limited by origin and by address', async (t) => {
  const api = await serve(t, undefined, {
    allowedOrigins: ['https://shop.example.org'],
    trustedProxies: ['127.0.0.1'],
  });
  await assert.rejects(connect(api, { origin: 'https://other.example.org' }), /403/);
  for (const origin of [api.url, 'https://shop.example.org']) await connect(api, { origin });

  const open = async (count, headers) => {
    const attempts = await Promise.allSettled(Array.from({ length: count }, () => connect(api, headers)));
    for (const { reason } of attempts) if (reason) assert.match(reason.message, /429/);
    return attempts.filter(({ value }) => value).length;
  };
  assert.equal(await open(25, { 'x-forwarded-for': '192.0.2.1' }), 20);
  assert.equal(await open(25), 18, 'loopback has two already');
});

test('when 500 connections are open, a newcomer takes one from an address that has many', async (t) => {
  const api = await serve(t, undefined, { trustedProxies: ['127.0.0.1'] });
  const from = (host) => connect(api, { 'x-forwarded-for': `192.0.2.${host}` });
  const [early, crowd] = [await from(100), []];
  for (let host = 1; host <= 25; host++)
    crowd.push(...(await Promise.all(Array.from({ length: host === 25 ? 19 : 20 }, () => from(host)))));
  const closing = Promise.race(crowd.map(({ socket }) => once(socket, 'close')));
  await (await from(101)).settle();
  assert.equal((await closing)[0], 1013);
  await early.settle();
});

test('connecting and subscribing count against the rate', async (t) => {
  const api = await serve(t, undefined, { rateLimit: 1 });
  const headers = { 'x-forwarded-for': '192.0.2.1' };
  assert.equal(await (await connect(api, headers)).refusalOf(BOOKS), 'RATE_LIMITED');
  await assert.rejects(connect(api, headers), /429/);
});

test('a long message closes its connection, and a stop closes the rest, even one that is deaf', async (t) => {
  const api = await serve(t);
  const log = t.mock.method(console, 'error', () => {});
  const [wordy, patient, deaf] = await Promise.all([connect(api), connect(api), connect(api)]);
  wordy.subscribe(BOOKS.padEnd(5000));
  assert.equal((await once(wordy.socket, 'close'))[0], 1009);

  patient.subscribe(BOOKS);
  await patient.settle();
  deaf.socket.pause();
  const [[code]] = await Promise.all([once(patient.socket, 'close'), api.close()]);
  deaf.socket.terminate();
  assert.equal(code, 1001);
  assert.equal(log.mock.callCount(), 0);
});

test('a subscriber who falls behind gets her backlog and then an error, and holds nobody up', async () => {
  const feed = new Feed();
  const [slow, quick] = [feed.subscribe(), feed.subscribe()];
  for (let event = 0; event < 6000; event++) {
    feed.publish(event);
    assert.equal((await quick.next()).value, event);
  }
  for (let event = 0; event < 5000; event++) assert.equal((await slow.next()).value, event);
  await assert.rejects(slow.next(), { code: 'TOO_LARGE' });

  const waiting = quick.next();
  await quick.return();
  assert.equal((await waiting).done, true);
  assert.equal(feed.hasSubscribers, false);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Server } from '../src/server.ts';

const refusal = (code) => ({ errors: [{ message: 'No.', extensions: { code } }] });
const limited = (seconds) =>
  Response.json(refusal('RATE_LIMITED'), { status: 429, headers: { 'retry-after': seconds } });

/** Sends a query to a server that gives these answers in turn, and notes each wait in place of waiting. */
function ask(t, answers) {
  const waits = [];
  t.mock.method(globalThis, 'fetch', async () => answers.shift());
  t.mock.method(globalThis, 'setTimeout', (resume, ms) => {
    waits.push(ms);
    resume();
  });
  return { waits, answer: new Server('http://127.0.0.1').graphql('{ a }', {}) };
}

test('after RATE_LIMITED from the API, its queue or a proxy, the client waits and asks again', async (t) => {
  const { waits, answer } = ask(t, [
    limited('7'),
    Response.json(refusal('RATE_LIMITED')),
    new Response('<h1>Slow down</h1>', { status: 429 }),
    Response.json({ data: { a: 1 } }),
  ]);
  assert.deepEqual(await answer, { a: 1 });
  assert.deepEqual(waits, [7000, 1000, 1000]);
});

test('it waits two minutes at most', async (t) => {
  const { waits, answer } = ask(t, ['60', '60', '60'].map(limited));
  await assert.rejects(answer, { code: 'RATE_LIMITED' });
  assert.deepEqual(waits, [60_000, 60_000]);
});

test('it repeats nothing else', async (t) => {
  const { waits, answer } = ask(t, [Response.json(refusal('UNAVAILABLE'))]);
  await assert.rejects(answer, { code: 'UNAVAILABLE' });
  assert.deepEqual(waits, []);
});

test('a large body comes whole, and one that breaks off is UNAVAILABLE', async (t) => {
  const parts = [1, 2, 3].map((byte) => Buffer.alloc(500_000, byte));
  async function* broken() {
    yield parts[0];
    throw new Error('The connection closed.');
  }
  const bodies = [parts, broken()];
  const headers = { 'content-length': '1500000' };
  t.mock.method(
    globalThis,
    'fetch',
    async () => new Response(ReadableStream.from(bodies.shift()), { headers }),
  );
  const server = new Server('http://127.0.0.1');
  assert.ok(Buffer.concat(parts).equals(await server.request('/blobs/a', {})));
  await assert.rejects(server.request('/blobs/a', {}), { code: 'UNAVAILABLE' });
});

test('a download that must wait is prepared again, so that no query is sent twice', async (t) => {
  const [answers, sent, received] = [[limited('1'), new Response('answer')], [], []];
  t.mock.method(globalThis, 'fetch', async (_, { body }) => (sent.push(body), answers.shift()));
  t.mock.method(globalThis, 'setTimeout', (resume, ms) => void (ms === 1000 && resume()));
  const prepare = async () => ({ method: 'POST', body: `query ${sent.length}` });
  await new Server('http://127.0.0.1').download('/', prepare, 6, {
    onReceived: (bytes) => received.push(bytes),
  });
  assert.deepEqual([sent, received], [['query 0', 'query 1'], [6]]);
});

test('a download ends past its limit, and at once if it is cancelled while it waits', async (t) => {
  const download = (options) => new Server('http://127.0.0.1').download('/', async () => ({}), 5, options);
  const answers = [new Response('answer'), limited('100')];
  t.mock.method(globalThis, 'fetch', async () => answers.shift());
  await assert.rejects(download(), { code: 'DAMAGED' });
  const cancelled = new AbortController();
  t.mock.method(
    globalThis,
    'setTimeout',
    (_, ms) => void (ms === 100_000 && queueMicrotask(() => cancelled.abort())),
  );
  await assert.rejects(download({ signal: cancelled.signal }), { name: 'AbortError' });
});

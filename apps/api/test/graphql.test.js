import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { fingerprint } from '@rainforest/protocol/channel';
import { SealedRequestSchema } from '@rainforest/protocol/enclave-messages';
import { LibraryService } from '@rainforest/protocol/messages';
import { buildClientSchema, getIntrospectionQuery, printSchema } from 'graphql';
import { format } from 'prettier';
import { encode, FakeEnclave, LIBRARY_ID } from './support/fake-enclave.js';
import { errorCode, RainforestError, refusal, serve } from './support/server.js';

const PAY = 'mutation ($request: Base64!) { pay(request: $request) }';
const PRICE = '{ library { facts { price } } }';
const sealed = (name, size = 8) =>
  encode(SealedRequestSchema, { version: 1, function: name, ciphertext: Buffer.alloc(size) }).toString(
    'base64',
  );

test('schema.graphql is the served schema (UPDATE_SCHEMA=1 writes it)', async (t) => {
  const { data } = await (await serve(t)).graphql(getIntrospectionQuery({ specifiedByUrl: true }));
  const served = await format(printSchema(buildClientSchema(data)), { parser: 'graphql', printWidth: 110 });
  const file = new URL('../schema.graphql', import.meta.url);
  if (process.env.UPDATE_SCHEMA) writeFileSync(file, served);
  assert.equal(readFileSync(file, 'utf8'), served);
});

test('the library is described before and after its founding', async (t) => {
  const enclave = new FakeEnclave();
  const { facts } = enclave;
  enclave.facts = undefined;
  const api = await serve(t, enclave);
  const query = `{ library { id fingerprint requestKey attestation
    facts { name currency price month generation dueAt } } }`;
  assert.equal(api.founded, false);
  assert.equal(api.fingerprint, fingerprint(Buffer.from('request key')));
  assert.deepEqual((await api.graphql(query)).data.library, {
    id: LIBRARY_ID,
    fingerprint: api.fingerprint,
    requestKey: btoa('request key'),
    attestation: 'simulated',
    facts: null,
  });
  enclave.facts = { ...facts, price: 2 ** 32 - 1 };
  enclave.block();
  const expected = { ...enclave.facts, dueAt: '2027-01-15T08:00:00.000Z' };
  assert.deepEqual((await api.graphql(query)).data.library.facts, expected);
});

test('facts are cached, yet a caller reads her own write, even one whose answer was lost', async (t) => {
  const { enclave, graphql } = await serve(t);
  const price = async () => (await graphql(PRICE)).data.library.facts.price;
  await price();
  enclave.facts.price = 1;
  assert.equal(await price(), 999);
  await graphql(PAY, { request: sealed('pay') });
  assert.equal(await price(), 1);
  enclave.onWrite = () => {
    enclave.facts.price = 2;
    throw new RainforestError('UNAVAILABLE', 'No answer.');
  };
  assert.equal(await errorCode(graphql(PAY, { request: sealed('pay') })), 'UNAVAILABLE');
  assert.equal(await price(), 2);
});

test('each action is relayed as a read or a write, and only under its own name', async (t) => {
  const { enclave, graphql } = await serve(t);
  for (const { localName: name } of LibraryService.methods) {
    const [operation, call] = /^(get|find|list|verify)/.test(name)
      ? ['query', 'read']
      : ['mutation', 'write'];
    const send = (request) => graphql(`${operation} { ${name}(request: "${request}") }`);
    assert.deepEqual(await send(sealed(name)), { data: { [name]: btoa(call) } });
    enclave.calls = [];
    assert.equal(await errorCode(send(sealed('other'))), 'BAD_INPUT');
    assert.ok(!enclave.calls.includes(call));
  }
});

test('bad GraphQL is BAD_INPUT, with a short message and nothing else', async (t) => {
  const { graphql, post, request } = await serve(t);
  const answers = await Promise.all([
    graphql('{ library '),
    graphql('{ nothing }'),
    graphql(''),
    graphql('mutation { pay(request: 7) }'),
    graphql('query ($n: Int) { books(first: $n) { totalCount } }', { n: 'x'.repeat(100_000) }),
    ...[undefined, 7, 'AA', 'A A==', '-_-_', 'AB==', '////', '!'.repeat(100_000)].map((request) =>
      graphql(PAY, { request }),
    ),
    post('/graphql', '{').then((response) => response.json()),
    request('/graphql', { headers: { accept: '*/*' } }).then((response) => response.json()),
  ]);
  for (const { errors } of answers) {
    assert.deepEqual(errors[0].extensions, { code: 'BAD_INPUT' }, errors[0].message);
    assert.ok(errors[0].message.length <= 500);
  }
});

test('a bad argument or variable is named, with the reason', async (t) => {
  const { post } = await serve(t);
  const long = '!'.repeat(100_000);
  for (const [query, variables, expected] of [
    [PAY, { request: 'AA' }, /^`\$request`: .*padded base64/],
    [PAY, { request: long }, /^`\$request`: .*padded base64/],
    [PAY, {}, /"\$request" .* not provided/],
    ['{ verifySig(sig: "", msg: "", pk: "?", ver: 2) { valid } }', {}, /^`pk`: .*padded base64/],
    ['{ books(first: "many") { totalCount } }', {}, /^`first`: Int cannot/],
    ['{ booksById(ids: ["1", 2.5]) { id } }', {}, /^`ids`: ID cannot/],
    ['query ($n: Int) { books(first: $n) { totalCount } }', { n: long }, /^Variable "\$n".*…/],
    ['query ($id: ID = "1") { book(id: $id) { id } }', { id: null }, /"id"/],
  ]) {
    const response = await post('/graphql', JSON.stringify({ query, variables }));
    const [{ message, extensions }] = (await response.json()).errors;
    assert.deepEqual([response.status, extensions], [400, { code: 'BAD_INPUT' }], message);
    assert.match(message, expected);
  }
});

test('a request may hold 4 MiB', async (t) => {
  const { graphql } = await serve(t);
  const send = (size) => errorCode(graphql(PAY, { request: sealed('pay', size) }));
  assert.equal(await send(4 * 2 ** 20), undefined);
  assert.equal(await send(4 * 2 ** 20 + 128 * 1024), 'TOO_LARGE');
  assert.equal(await send(20 * 2 ** 20), 'TOO_LARGE');
});

test('an unexpected error is logged, and not shown', async (t) => {
  const { enclave, graphql, request } = await serve(t);
  const log = t.mock.method(console, 'error', () => {});
  enclave.failure = new Error('a private detail');
  const { errors } = await graphql(PAY, { request: sealed('pay') });
  assert.deepEqual(errors[0].extensions, { code: 'INTERNAL' });
  assert.doesNotMatch(JSON.stringify(errors) + (await (await request('/healthz')).text()), /private/);
  assert.match(String(log.mock.calls[0].arguments), /a private detail/);
});

test('health follows the ledger, and a failure is not remembered', async (t) => {
  const { enclave, graphql, request } = await serve(t);
  assert.equal((await request('/healthz')).status, 200);
  enclave.failure = new RainforestError('UNAVAILABLE', 'No answer.');
  assert.equal(await refusal(request('/healthz')), '503 UNAVAILABLE');
  assert.equal(await errorCode(graphql(PRICE)), 'UNAVAILABLE');
  enclave.failure = undefined;
  assert.equal(await errorCode(graphql(PRICE)), undefined);
});

test('the API starts only after a tick, and then only looks at the clock each hour', async (t) => {
  const down = Object.assign(new FakeEnclave(), { failure: new Error('no tick') });
  await assert.rejects(serve(t, down), /no tick/);
  t.mock.timers.enable({ apis: ['setInterval'] });
  const { enclave } = await serve(t);
  t.mock.timers.tick(2 * 3_600_000);
  const ofClock = enclave.calls.filter((call) => call === 'tick' || call === 'mendClock');
  assert.deepEqual(ofClock, ['tick', 'mendClock', 'mendClock']);
});

test('a busy port is named', async (t) => {
  const port = Number(new URL((await serve(t)).url).port);
  await assert.rejects(serve(t, undefined, { port }), new RegExp(`port ${port}: another program`));
});

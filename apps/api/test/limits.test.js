import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { Max } from '@rainforest/protocol/limits';
import { getIntrospectionQuery } from 'graphql';
import { errorCode, refusal, serve } from './support/server.js';

const COUNT = JSON.stringify({ query: '{ books { totalCount } }' });
const times = (count, text) => Array.from({ length: count }, (_, at) => text(at)).join(' ');
const aliases = (count, field) => times(count, (at) => `a${at}: ${field}`);
const from = (address) => ({ 'x-forwarded-for': address });

test('a query past a limit is refused before anything runs', async (t) => {
  const { enclave, post, request } = await serve(t);
  const doubling = times(60, (at) => `fragment f${at} on __Type { ...f${at + 1} ...f${at + 1} }`);
  const blowUp = `{ __type(name: "Book") { ...f0 } } ${doubling} fragment f60 on __Type { name }`;
  const ids = Array(200).fill('1');
  enclave.calls = [];
  for (const [query, reason, variables] of [
    ['{ library '.repeat(100_000), /1000 tokens/],
    [`{ __type(name: "Book") { ${'ofType { '.repeat(19)} name ${'}'.repeat(19)} } }`, /20 fields deep/],
    [blowUp, /2000 selections/],
    ['{ ...a } fragment a on Query { ...a }', /2000 selections/],
    [`mutation { ${aliases(5, 'pay(request: "")')} }`, /costs 30000, and the limit is 29000/],
    [`{ ${aliases(5, 'verifySig(sig: "", msg: "", pk: "", ver: 2) { valid }')} }`, /costs/],
    [`{ getCiphertext(cipherId: "") { ${aliases(12, 'ciphertext')} } }`, /costs/],
    [`{ ${aliases(29, 'books { totalCount }')} }`, /costs/],
    [`{ b: books(first: -9999999) { totalCount } ${aliases(5, 'getLog(request: "")')} }`, /costs/],
    [`query ($n: Int) { books(first: $n) { nodes { ${aliases(15, 'creators')} } } }`, /costs/, { n: 200 }],
    [`query ($ids: [ID!]!) { booksById(ids: $ids) { ${aliases(29, 'description')} } }`, /costs/, { ids }],
    [`{ ${aliases(29, 'facetValues(facet: AUTHOR) { totalCount }')} }`, /costs/],
    [
      `{ ${aliases(47, '__schema { types { fields { ...f } } }')} } fragment f on __Field { ${aliases(15, 'description')} }`,
      /costs/,
    ],
    ['query ($ids: [ID!]!) { booksById(ids: $ids) { id } }', /`\$ids`/, { ids: Array(100_000).fill(null) }],
  ]) {
    const response = await post('/graphql', JSON.stringify({ query, variables }));
    const [{ message, extensions }] = (await response.json()).errors;
    assert.deepEqual([response.status, extensions], [413, { code: 'TOO_LARGE' }], message);
    assert.match(message, reason);
  }
  const byGet = await request(`/graphql?${new URLSearchParams({ query: blowUp })}`, {
    headers: { 'content-type': 'application/json' },
  });
  assert.equal(byGet.status, 413);
  assert.deepEqual(
    enclave.calls.filter((call) => !['getFacts', 'getKeyring', 'listErasedNameKeys'].includes(call)),
    [],
  );
});

test('the fullest honest queries are within the limits', async (t) => {
  const { graphql } = await serve(t);
  const all = {
    specifiedByUrl: true,
    directiveIsRepeatable: true,
    schemaDescription: true,
    inputValueDeprecation: true,
  };
  assert.equal(await errorCode(graphql(getIntrospectionQuery(all))), undefined);
  const { data } = await graphql('{ __type(name: "Book") { fields { name } } }');
  const inner = { files: '{ id contentId format size }', source: '{ id digests }' };
  const fields = data.__type.fields.map(({ name }) => `${name} ${inner[name] ?? ''}`).join(' ');
  const page = `{ books(first: 200) { totalCount nodes { ${fields} } edges { cursor node { ${fields} } }
    pageInfo { hasNextPage endCursor } facets { authors { value count } subjects { value count } } } }`;
  assert.equal(await errorCode(graphql(page)), undefined);
  const byId = `query ($ids: [ID!]!) { booksById(ids: $ids) { ${fields} } }`;
  const ids = Array(Max.BOOKS_PER_PAGE).fill('1');
  assert.deepEqual(await graphql(byId, { ids }), { data: { booksById: [] } });
});

test('deeply nested JSON gets a 4xx wherever it is', async (t) => {
  const { post, request } = await serve(t);
  const query = '"query": "query ($id: ID!) { book(id: $id) { id } }"';
  for (const nested of [
    '['.repeat(200_000) + ']'.repeat(200_000),
    `${'{"a":'.repeat(200_000)}1${'}'.repeat(200_000)}`,
  ]) {
    for (const [path, body] of [
      ['/graphql', `{${query}, "variables": {"id": ${nested}}}`],
      ['/graphql', `{${query}, "variables": ${nested}}`],
      ['/graphql', `{${query}, "extensions": {"a": ${nested}}}`],
      ['/graphql', `{${query}, "operationName": ${nested}}`],
      ['/graphql', `{"query": ${nested}}`],
      ['/graphql', nested],
      ['/verifySig', `{"sig": ${nested}, "ver": ${nested}}`],
    ]) {
      const response = await post(path, body);
      assert.match(`${response.status} ${await response.text()}`, /^4\d\d .*"(BAD_INPUT|TOO_LARGE)"/);
    }
  }
  assert.equal((await request('/healthz')).status, 200);
});

test('GraphQL and the REST routes share one rate for each address', async (t) => {
  const { post, request } = await serve(t, undefined, { rateLimit: 2, trustedProxies: ['127.0.0.1'] });
  const status = async (address) => (await post('/graphql', COUNT, from(address))).status;
  const ann = from('192.0.2.1');
  assert.equal(await status('192.0.2.1'), 200);
  assert.equal(await refusal(post('/verifySig', '{}', ann)), '400 BAD_INPUT');

  const answers = [await post('/graphql', COUNT, ann), await post('/VERIFYSIG/', '{}', ann)];
  for (const { status, headers } of answers) {
    assert.equal(status, 429);
    assert.ok(headers.get('retry-after') >= 1 && headers.get('retry-after') <= 60);
  }
  assert.equal(await errorCode(answers[0].json()), 'RATE_LIMITED');
  assert.equal(await refusal(answers[1]), '429 RATE_LIMITED');

  assert.equal(await status('198.51.100.7, 192.0.2.1'), 429, 'only what the proxy added is believed');
  assert.equal(await status('::ffff:192.0.2.1'), 429);
  assert.equal(await status('192.0.2.2'), 200);
  assert.equal(await status('no address'), 200);
  assert.equal((await request('/healthz', { headers: ann })).status, 200);
  for (const [host, expected] of [
    ['1::1', 200],
    ['1::2', 200],
    ['1::3', 429],
    ['2::1', 200],
  ]) {
    assert.equal(await status(`2001:db8:0:${host}`), expected);
  }
});

test('all behind an untrusted proxy on loopback count as one, whether or not it adds a header', async (t) => {
  const { post } = await serve(t, undefined, { rateLimit: 2 });
  assert.equal((await post('/graphql', COUNT)).status, 200);
  assert.equal((await post('/graphql', COUNT, from('192.0.2.1'))).status, 200);
  assert.equal((await post('/graphql', COUNT, from('192.0.2.2'))).status, 429);
  assert.equal((await post('/graphql', COUNT)).status, 429);
});

test('only the allowed origins get CORS headers, also on a refusal', async (t) => {
  const origin = 'https://shop.example.org';
  const open = await serve(t, undefined, { allowedOrigins: [origin], rateLimit: 1 });
  const allowed = ({ headers }) => headers.get('access-control-allow-origin');
  const preflight = (api, path, origin) =>
    api.request(path, {
      method: 'OPTIONS',
      headers: {
        origin,
        'access-control-request-method': 'PUT',
        'access-control-request-headers': 'authorization',
      },
    });
  for (const path of [
    '/graphql',
    '/verifySig',
    '/blobs/a',
    '/shelves/1',
    '/uploads/a/0',
    '/boxes/a',
    '/links/a',
  ]) {
    const response = await preflight(open, path, origin);
    assert.deepEqual([response.status, allowed(response)], [204, origin], path);
    assert.equal(allowed(await preflight(open, path, 'https://other.example.org')), null);
  }
  assert.equal(allowed(await preflight(await serve(t), '/graphql', origin)), null);
  assert.equal(allowed(await open.request('/', { headers: { origin } })), null);

  await open.post('/graphql', COUNT, from('192.0.2.1'));
  const limited = await open.post('/graphql', COUNT, { origin, ...from('192.0.2.1') });
  assert.deepEqual([limited.status, allowed(limited)], [429, origin]);
  assert.match(limited.headers.get('access-control-expose-headers'), /Retry-After/);
});

test('a request that offers HTTP/2 gets an ordinary answer', async (t) => {
  const { url } = await serve(t);
  const headers = { connection: 'Upgrade', upgrade: 'h2c', 'content-type': 'application/json' };
  const [response] = await once(
    httpRequest(`${url}/graphql`, { method: 'POST', headers }).end(COUNT),
    'response',
  );
  assert.deepEqual(await json(response), { data: { books: { totalCount: 0 } } });
});

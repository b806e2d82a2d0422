import assert from 'node:assert/strict';
import { get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { FakeEnclave, sha256 } from './support/fake-enclave.js';
import { RainforestError, refusal, serve, writeNested } from './support/server.js';

const PAGE = '<html><head><title>Rainforest</title><script>start()</script></head><body></body></html>';
const COVER = 'cd'.repeat(32);

const book = (id, more) => ({
  id,
  details: { title: id },
  files: [{ id, contentId: id, format: 1, blob: sha256(`body of ${id}`) }],
  ...more,
});

async function serveBooks(t, log, settings) {
  const api = await serve(t, Object.assign(new FakeEnclave(), { log }), settings);
  writeNested(join(api.webDirectory, 'book/index.html'), PAGE);
  return api;
}

test('a list names each title once by its own id, leaves out withdrawn ones, and follows the ledger', async (t) => {
  const { enclave, graphql } = await serveBooks(t, [book('a', { formerIds: ['merged'] }), book('b')]);
  enclave.getLists = () => ({ lists: [{ id: '1', name: 'Ferns', bookIds: ['b', 'merged', 'gone', 'a'] }] });
  const lists = async () => (await graphql('{ lists { id name bookIds } }')).data.lists;
  assert.deepEqual(await lists(), [{ id: '1', name: 'Ferns', bookIds: ['b', 'a'] }]);
  await lists();
  assert.equal(enclave.calls.filter((call) => call === 'getLists').length, 1);
  enclave.log.push({ id: 'b', withdrawn: true });
  enclave.block();
  assert.deepEqual((await lists())[0].bookIds, ['a']);
});

test('only a free title’s present body is served without a ticket, and that counts as a request', async (t) => {
  const log = [book('free', { free: true }), book('paid')];
  const { enclave, request, plant } = await serveBooks(t, log, { rateLimit: 5 });
  const [free, paid] = ['free', 'paid'].map((id) => plant(Buffer.from(`body of ${id}`)));
  const part = await request(`/free/free/${free}`, { headers: { range: 'bytes=0-3' } });
  assert.deepEqual([part.status, await part.text()], [206, 'body']);
  assert.match(await refusal(request(`/free/paid/${paid}`)), /NOT_SUBSCRIBED/);
  assert.equal(await refusal(request(`/free/free/${paid}`)), '404 NOT_FOUND');
  assert.equal(await refusal(request(`/free/gone/${free}`)), '404 NOT_FOUND');
  enclave.log.push(book('free'));
  enclave.block();
  assert.match(await refusal(request(`/free/free/${free}`)), /NOT_SUBSCRIBED/);
  assert.equal(await refusal(request(`/free/free/${free}`)), '429 RATE_LIMITED');
});

test('a book’s public address gives its details as text, under the page’s own policy', async (t) => {
  const details = {
    title: '</title><script>1</script> $& "Ferns"',
    creators: ['Ann <Lee>'],
    description: `One\n${'é'.repeat(400)}`,
  };
  const cover = { blob: Buffer.from(COVER, 'hex'), mediaType: 'image/png' };
  const { url, request } = await serveBooks(t, [book('a', { details, cover, formerIds: ['merged'] })]);
  const [plain, response] = await Promise.all([request('/book/'), request('/book/?id=merged')]);
  const html = await response.text();
  const title = '&#60;/title&#62;&#60;script&#62;1&#60;/script&#62; $&#38; &#34;Ferns&#34;';
  for (const part of [
    `<title>${title} · Fern Street</title>`,
    `<meta property="og:title" content="${title}"/>`,
    `<meta property="og:description" content="By Ann &#60;Lee&#62;. One ${'é'.repeat(282)}…"/>`,
    `<meta property="og:image" content="${url}/covers/${COVER}"/>`,
    `<link rel="canonical" href="${url}/book/?id=a"/>`,
    `<noscript><h1>${title}</h1><p>Ann &#60;Lee&#62;</p><p>One</p>`,
  ]) {
    assert.ok(html.includes(part), part);
  }
  const policy = ({ headers }) => headers.get('content-security-policy');
  assert.equal(policy(response), policy(plain));
  assert.equal(response.headers.get('rainforest-page-hash'), sha256(html).toString('base64'));
});

test('a preview’s addresses are the proxy’s, whose headers count only if it is trusted', async (t) => {
  const originOf = async ({ url }, headers) => {
    const response = await new Promise((resolve) => get(`${url}/book/?id=a`, { headers }, resolve));
    return /og:url" content="(.*?)\/book\//.exec(await text(response))?.[1];
  };
  const forwarded = { 'x-forwarded-host': 'localhost:8443', 'x-forwarded-proto': 'https' };
  const direct = await serveBooks(t, [book('a')]);
  const proxied = await serveBooks(t, [book('a')], { trustedProxies: ['127.0.0.1'] });
  assert.equal(await originOf(direct, { host: 'books.test' }), 'https://books.test');
  assert.equal(await originOf(direct, forwarded), direct.url);
  assert.equal(await originOf(proxied, forwarded), 'https://localhost:8443');
  assert.equal(await originOf(direct, { host: '"><b>' }), undefined);
});

test('the page comes as it is for no book, and while the ledger is down', async (t) => {
  const { enclave, request } = await serveBooks(t, [book('a')]);
  for (const query of ['', '?id=gone', '?id=a&id=a']) {
    assert.equal(await (await request(`/book/${query}`)).text(), PAGE);
  }
  enclave.failure = new RainforestError('UNAVAILABLE', 'The ledger is down.');
  enclave.block();
  assert.equal(await (await request('/book/?id=a')).text(), PAGE);
});

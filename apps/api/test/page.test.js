import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { sha256 } from './support/fake-enclave.js';
import { refusal, serve, writeNested } from './support/server.js';

const FILES = {
  'index.html': '<script src="/a.js"></script><script>home()</script><script id="_R_">two(\r\n)</script>',
  'read/index.html': '<script>read()</script>',
  '404.html': '<script>lost()</script>',
  'worker.js': 'work();'.repeat(1000),
  '_next/static/a1.js': 'a()',
  '../outside.txt': 'not part of the page',
};

async function servePage(t) {
  const api = await serve(t);
  for (const [name, text] of Object.entries(FILES)) writeNested(join(api.webDirectory, name), text);
  return api;
}

test('each file may run its own inline scripts, and no others', async (t) => {
  const { request } = await servePage(t);
  for (const [path, status, scripts] of [
    ['/', 200, ['home()', 'two(\n)']],
    ['/read/?id=1', 200, ['read()']],
    ['/nowhere/', 404, ['lost()']],
    ['/..%2Foutside.txt', 404, ['lost()']],
    ['/worker.js', 200, []],
  ]) {
    const response = await request(path);
    const policy = response.headers.get('content-security-policy').split('; ');
    const hashes = scripts.map((code) => ` 'sha256-${sha256(code).toString('base64')}'`).join('');
    assert.equal(response.status, status);
    assert.ok(policy.includes(`script-src 'self' 'wasm-unsafe-eval'${hashes}`), path);
    assert.ok(policy.includes("default-src 'self'") && !policy.includes('sandbox'));
  }
});

test('files are compressed, and cached for good only when their name is a hash', async (t) => {
  const { request } = await servePage(t);
  const header = async (path, name) => (await request(path)).headers.get(name);
  assert.match(await header('/worker.js', 'content-encoding'), /gzip|br/);
  assert.match(await header('/_next/static/a1.js', 'cache-control'), /immutable/);
  for (const path of ['/', '/worker.js', '/_next/static/gone.js']) {
    assert.equal(await header(path, 'cache-control'), 'no-cache');
  }
  const moved = await request('/read?id=1', { redirect: 'manual' });
  assert.equal(moved.headers.get('location'), '/read/?id=1');
});

test('the page hides no route, and no other origin is let in', async (t) => {
  const { request, post } = await servePage(t);
  const { headers } = await request('/', { headers: { origin: 'http://other.test' } });
  for (const name of ['access-control-allow-origin', 'strict-transport-security', 'x-powered-by']) {
    assert.equal(headers.get(name), null);
  }
  const query = await request('/graphql?query={__typename}', {
    headers: { 'apollo-require-preflight': '1' },
  });
  assert.deepEqual(await query.json(), { data: { __typename: 'Query' } });
  assert.equal(await refusal(post('/nowhere', '{}')), '404 NOT_FOUND');
  assert.equal(
    await refusal(request('/nowhere', { headers: { accept: 'application/json' } })),
    '404 NOT_FOUND',
  );
});

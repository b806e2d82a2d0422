import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { Library, memoryStore, Profile } from '../src/index.ts';
import { Server } from '../src/server.ts';

async function proxy(t, answer) {
  const server = createServer(answer);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

const page = (status) => (_, response) =>
  response.writeHead(status, { 'content-type': 'text/html' }).end('<h1>No</h1>');

test('a proxy’s 413 is named, as a page, as JSON or bare', async (t) => {
  for (const answer of [
    page(413),
    (_, response) => response.writeHead(413).end('{"error": {"code": 413, "message": "Payload too large"}}'),
    (_, response) => response.writeHead(413).end(),
  ]) {
    const sent = new Server(await proxy(t, answer)).request('/uploads', { method: 'POST', body: 'book' });
    await assert.rejects(sent, { code: 'TOO_LARGE', message: /proxy.*413.*9 MiB/ });
  }
});

test('a proxy that drops Range is named without the whole book being fetched', async (t) => {
  const endless = new Server(await proxy(t, (_, response) => response.write(Buffer.alloc(2000))));
  for (const range of ['bytes=0-999', 'bytes=1000-2999']) {
    await assert.rejects(endless.request('/blobs/a', { headers: { range } }), {
      message: /proxy.*drops the Range/,
    });
  }
  const small = new Server(await proxy(t, (_, response) => response.end('all of it')));
  assert.equal((await small.request('/blobs/a', { headers: { range: 'bytes=0-8' } })).length, 9);
});

test('a proxy’s own page is never taken for a success', async (t) => {
  const stored = new Server(await proxy(t, page(200))).request('/boxes/marks', {
    method: 'PUT',
    body: 'notes',
  });
  await assert.rejects(stored, { code: 'UNAVAILABLE', message: /does not answer as a library/ });
  const info = new Library(`${await proxy(t, page(502))}/catalogue/`).info();
  await assert.rejects(info, { code: 'UNAVAILABLE', message: /proxy.*cannot reach the library/ });
});

test('a sub-path is named, also by a profile', async (t) => {
  const library = new Library(`${await proxy(t, page(404))}/books/`);
  const named = { code: 'BAD_INPUT', message: /sub-path such as \/books\// };
  await assert.rejects(library.info(), named);
  await assert.rejects(new Profile(library, memoryStore()).register({ name: 'Ada', passphrase: 'x' }), named);
});

import assert from 'node:assert/strict';
import { once } from 'node:events';
import files from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { test } from 'node:test';
import { FakeEnclave } from './support/fake-enclave.js';
import { refusal, serve } from './support/server.js';

async function takePort(t) {
  const server = createServer().listen(0, '127.0.0.1');
  t.after(() => server.close());
  await once(server, 'listening');
  return { server, port: server.address().port };
}

test('a flood of health checks shares a few examinations, and writes nothing', async (t) => {
  const { enclave, request } = await serve(t);
  enclave.calls = [];
  const answers = await Promise.all(Array.from({ length: 200 }, () => request('/healthz')));
  assert.ok(answers.every(({ ok }) => ok));
  assert.ok(enclave.calls.filter((call) => call === 'requireReady').length < 50);
  assert.ok(!enclave.calls.includes('tick'));
});

test('after a write has failed the API is unhealthy, until one of its own commits', async (t) => {
  const enclave = new FakeEnclave();
  const { request } = await serve(t, enclave);
  enclave.isStalled = true;
  assert.match(await (await request('/healthz')).text(), /last write did not commit/);
  await new Promise((resolve) => (enclave.tick = async () => resolve((enclave.isStalled = false))));
  assert.equal((await request('/healthz')).status, 200);
});

test('it is unhealthy while a disk is full or missing', async (t) => {
  const writtenFolders = [tmpdir()];
  const { request } = await serve(t, undefined, { writtenFolders });
  const statfs = t.mock.method(files, 'statfs', async () => ({
    bavail: 100,
    bsize: 4096,
    files: 9,
    ffree: 9,
  }));
  syncBuiltinESMExports();
  const whileFull = await (await request('/healthz')).text();
  statfs.mock.restore();
  syncBuiltinESMExports();
  assert.match(whileFull, /disk is full/);
  assert.equal((await request('/healthz')).status, 200);
  writtenFolders.push(`${import.meta.dirname}/absent`);
  assert.match(await (await request('/healthz')).text(), /disk is missing/);
});

test('metrics have a port of their own, and the public one gives them only to monitors', async (t) => {
  const { server, port } = await takePort(t);
  await once(server.close(), 'close');
  const { request } = await serve(t, undefined, {
    metricsPort: port,
    monitors: ['192.0.2.9'],
    trustedProxies: ['127.0.0.1'],
  });
  const from = (address) => request('/metrics', { headers: { 'x-forwarded-for': address } });
  assert.equal(await refusal(request('/metrics')), '403 FORBIDDEN');
  assert.equal(await refusal(from('192.0.2.1')), '403 FORBIDDEN');
  for (const answer of [await from('192.0.2.9'), await fetch(`http://127.0.0.1:${port}/metrics`)])
    assert.match(await answer.text(), /^rainforest_ledger_up 1$/m);
});

test('an API whose port for metrics is taken says so, and serves', async (t) => {
  const logs = ['log', 'warn', 'error'].map((level) => t.mock.method(console, level, () => {}));
  const { request } = await serve(t, undefined, { metricsPort: (await takePort(t)).port });
  assert.equal((await request('/healthz')).status, 200);
  assert.match(
    logs.flatMap(({ mock }) => mock.calls.map((call) => call.arguments)).join(),
    /no metrics on port/,
  );
});

// `/healthz` and `/metrics` of a library whose parts hang and come back.
import assert from 'node:assert/strict';
import { globSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { EnclaveCalls, FabricLedger } from '@rainforest/api/testing';
import { readConnection } from '@rainforest/infra';
import { startLibrary } from '../support/server.js';

let library;
before(async () => {
  library = await startLibrary();
});
after(() => library.stop());

const health = () => fetch(`${library.url}/healthz`);
const ledgerBytes = () => statSync(globSync(`${library.data}/ledger/orderer/blocks/chains/*/*`)[0]).size;

async function recovery() {
  for (let tries = 0; !(await health()).ok; tries++) {
    assert.ok(tries < 100, 'it stays unhealthy');
    await sleep(300);
  }
}

async function whileHung(name, look) {
  const pid = library.pids()[name];
  process.kill(pid, 'SIGSTOP');
  await look().finally(() => process.kill(pid, 'SIGCONT'));
  await recovery();
}

test('asking writes nothing, to the ledger or to the orderer’s log', async () => {
  const written = () => [ledgerBytes(), readFileSync(join(library.data, 'logs', 'orderer.log'), 'utf8')];
  await recovery();
  const earlier = written();
  for (let round = 0; round < 4; round++) await recovery();
  assert.deepEqual(written(), earlier);
});

for (const name of ['orderer', 'peer', 'enclave']) {
  test(`it is 503 while the ${name} hangs, and 200 again by itself`, () =>
    whileHung(name, async () => {
      const answer = await health();
      assert.equal(answer.status, 503);
      assert.match((await answer.json()).error.message, new RegExp(name));
    }));
}

test('a write that gets no answer counts until another commits, also across the orderer’s death', async (t) => {
  const ledger = new FabricLedger(await readConnection(join(library.data, 'config', 'connection.json')));
  t.after(() => ledger.close());
  const enclave = new EnclaveCalls(ledger);
  const write = async () => enclave.endorse(await enclave.invoke([], { tick: true }));
  await write();
  const { orderer } = library.pids();
  process.kill(orderer, 'SIGSTOP');
  await assert.rejects(write(), { kind: 'unavailable' }).finally(() => process.kill(orderer, 'SIGKILL'));
  assert.equal((await health()).status, 503);
  assert.equal(ledger.isStalled, true);
  await recovery();
  await write();
  assert.equal(ledger.isStalled, false);
});

test('metrics are on port N+9, and not on port N', async () => {
  assert.equal((await fetch(`${library.url}/metrics`)).status, 403);
  assert.match(await library.metrics(), /^rainforest_ledger_up 1$/m);
});

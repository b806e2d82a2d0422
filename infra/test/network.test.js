import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import {
  appendFile,
  copyFile,
  mkdir,
  readdir,
  readFile,
  rename,
  rm,
  stat,
  writeFile,
} from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { freePort, programs, site } from './support.js';

const assertEnded = (pids) => {
  for (const pid of Object.values(pids)) assert.throws(() => process.kill(pid, 0), { code: 'ESRCH' });
};

test('a library keeps its folder to itself, and opens again elsewhere under a new chaincode binary', async (t) => {
  const { folder, data, start } = await site(t);
  const first = await start();
  assert.match(first.libraryId, /^library-[0-9a-f]{32}$/);
  assert.equal(await readFile(join(data, 'setup-code'), 'utf8'), first.setupCode);
  await assert.rejects(start(), { code: 'CONFLICT', message: /data folder .* is already in use/ });
  await first.retireSetupCode();
  await first.stop();
  assertEnded(first.supervisor.pids);
  for (const file of ['.', ...(await readdir(data, { recursive: true }))]) {
    assert.equal((await stat(join(data, file))).mode & 0o077, 0, `${file} is private`);
  }

  const moved = join(folder, 'it\'s "moved" now');
  await rename(data, moved);
  const chaincode = join(folder, 'next-chaincode');
  await copyFile(programs.chaincode, chaincode);
  await appendFile(chaincode, 'another measurement');
  // The registry admits the enclave only once the new measurement's definition has committed.
  const second = await start({ data: moved, port: await freePort(), programs: { ...programs, chaincode } });
  assert.equal(second.libraryId, first.libraryId);
  assert.equal(second.setupCode, undefined);
  assert.equal(existsSync(join(moved, 'setup-code')), false);
  assert.equal(JSON.parse(await readFile(join(moved, 'config/enclave.json'))).setupCodeHash, '');

  await second.stop();

  await rm(join(moved, 'channel'), { recursive: true });
  await assert.rejects(start({ data: moved }), { code: 'DAMAGED', message: /channel is missing/ });
});

test('a first start goes on after being given up, after a node fails, and after its process is killed', async (t) => {
  const { folder, data, port, start } = await site(t);
  const controller = new AbortController();
  const giveUp = { signal: controller.signal, log: () => controller.abort() };
  await assert.rejects(start(giveUp), { name: 'AbortError' });
  await mkdir(join(data, 'channel.unfinished/org1/ca'), { recursive: true });
  await writeFile(join(data, 'channel.unfinished/org1/ca/priv_sk'), 'half a key');

  const chaincode = join(folder, 'failing-chaincode');
  await writeFile(chaincode, '#!/bin/sh\nexit 3\n', { mode: 0o700 });
  await assert.rejects(start({ programs: { ...programs, chaincode } }), /The enclave stopped \(status 3\)/);

  const script = `
    import { startNetwork } from '@rainforest/infra';
    const log = (step) => step.includes('enclave') && process.kill(process.pid, 'SIGKILL');
    await startNetwork({ ...${JSON.stringify({ data, port, programs })}, log });`;
  const server = spawn(process.execPath, ['--input-type=module', '-e', script], {
    cwd: import.meta.dirname,
    stdio: 'inherit',
  });
  assert.deepEqual(await once(server, 'exit'), [null, 'SIGKILL']);

  const { libraryId } = JSON.parse(await readFile(join(data, 'network.json')));
  assert.equal((await start()).libraryId, libraryId);
});

import assert from 'node:assert/strict';
import { mkdtemp, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { loadMlDsa } from '@rainforest/pq-wasm/ml-dsa';
import { provisionEnclave } from '../src/provision.ts';

async function setUp(t) {
  const folder = await mkdtemp(join(tmpdir(), 'provision-'));
  t.after(() => rm(folder, { recursive: true }));
  const admin = {
    build: 'first',
    registered: [],
    async query(_chaincode, name, argument) {
      return name === '__initEnclave'
        ? `${this.build} ${argument}`
        : String(this.registered.includes(argument));
    },
    async invoke(_chaincode, _name, credentials) {
      this.registered.push(credentials);
    },
  };
  return { libraryId: 'library', governorKeyFile: join(folder, 'governor.key'), admin };
}

test('makes one private governor key, and registers once for each build', async (t) => {
  const options = await setUp(t);
  await provisionEnclave(options);
  await provisionEnclave(options);
  options.admin.build = 'second';
  await provisionEnclave(options);

  const { seed } = JSON.parse(await readFile(options.governorKeyFile, 'utf8'));
  const { publicKey } = (await loadMlDsa(65)).keysFromSeed(Buffer.from(seed, 'base64'));
  const governor = Buffer.from(publicKey).toString('base64');
  assert.deepEqual(options.admin.registered, [`first ${governor}`, `second ${governor}`]);
  assert.equal((await stat(options.governorKeyFile)).mode & 0o777, 0o600);
});

test("refuses another library's key file, and a damaged one, which it keeps", async (t) => {
  const options = await setUp(t);
  await provisionEnclave(options);
  await assert.rejects(provisionEnclave({ ...options, libraryId: 'other' }), /another library/);
  await writeFile(options.governorKeyFile, '{"seed": "cut');
  await assert.rejects(provisionEnclave(options), /is damaged/);
  assert.equal(await readFile(options.governorKeyFile, 'utf8'), '{"seed": "cut');
});

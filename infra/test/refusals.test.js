import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';
import { newNetworkFile } from '../src/network-file.ts';
import { site } from './support.js';

for (const offset of [0, 1, 8]) {
  test(`a busy port N+${offset} is named, and no folder is made`, async (t) => {
    const { data, port, start } = await site(t);
    const squatter = createServer().listen(port + offset, '127.0.0.1');
    t.after(() => squatter.close());
    await once(squatter, 'listening');

    await assert.rejects(start(), {
      code: 'CONFLICT',
      message: new RegExp(`^Port ${port + offset} is already`),
    });
    assert.equal(existsSync(data), false);
  });
}

test('a port with no room after it is refused', async (t) => {
  const { start } = await site(t);
  for (const port of [0, 65496, 4700.5, NaN]) {
    await assert.rejects(start({ port }), { code: 'BAD_INPUT', message: /from 1 to 65495/ });
  }
});

test('a file is no data folder', async (t) => {
  const { data, start } = await site(t);
  await writeFile(data, '');
  await assert.rejects(start(), { code: 'BAD_INPUT', message: /cannot be the data folder/ });
});

const NETWORK = newNetworkFile();
const network = (changes) => JSON.stringify({ ...NETWORK, ...changes });
const FOLDERS = [
  ['other files', 'letter.txt', 'Dear reader', 'BAD_INPUT', /not empty and is not a Rainforest library/],
  ['a newer format', 'network.json', network({ format: 99 }), 'BAD_INPUT', /has format 99/],
  ['a cut network file', 'network.json', network().slice(0, 30), 'DAMAGED', /network\.json is damaged/],
  ['no organisation', 'network.json', network({ organisations: [] }), 'DAMAGED', /network\.json is damaged/],
  [
    'a path as a name',
    'network.json',
    network({ organisations: [{ name: '../x' }] }),
    'DAMAGED',
    /is damaged/,
  ],
];
for (const [kind, file, text, code, message] of FOLDERS) {
  test(`a folder with ${kind} is refused and left as it was`, async (t) => {
    const { data, start } = await site(t);
    await mkdir(data);
    await writeFile(join(data, file), text);

    await assert.rejects(start(), { code, message });
    assert.deepEqual(await readdir(data), [file]);
    assert.equal(await readFile(join(data, file), 'utf8'), text);
  });
}

const PARTS = [
  'channel',
  'ledger/peer',
  `ledger/orderer/blocks/chains/${NETWORK.libraryId}/blockfile_000000`,
  'enclave/sealed-keys',
  'governor.key',
  'store/archive',
];
const LOSSES = [
  ['channel', /channel is missing/],
  ['ledger', /ledger\/orderer is missing/],
  ['ledger/orderer', /ledger\/orderer is missing/],
  ['ledger/orderer/blocks', /ledger\/orderer has no blocks/],
  ['enclave', /enclave\/sealed-keys is missing/],
];
for (const [lost, message] of LOSSES) {
  test(`a library that has lost ${lost} does not start afresh`, async (t) => {
    const { data, start } = await site(t);
    for (const part of PARTS) await mkdir(join(data, part), { recursive: true });
    await rm(join(data, lost), { recursive: true });

    // A library that was founded during its only run is not yet recorded as founded.
    for (const founded of [true, false]) {
      await writeFile(join(data, 'network.json'), network({ founded }));
      const before = await readdir(data, { recursive: true });
      await assert.rejects(start(), { code: 'DAMAGED', message });
      assert.deepEqual(await readdir(data, { recursive: true }), before);
    }
  });
}

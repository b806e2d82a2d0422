import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { openStore } from '../src/index.ts';
import { testStore } from './contract.js';

function newStore(t) {
  const folder = mkdtempSync(join(tmpdir(), 'rainforest-store-'));
  t.after(() => rmSync(folder, { recursive: true }));
  return openStore(folder);
}

testStore(newStore);

test('a full disk is named', async (t) => {
  async function* fillsTheDisk() {
    yield Buffer.from('half');
    throw Object.assign(new Error('write'), { code: 'ENOSPC' });
  }
  await assert.rejects((await newStore(t)).put('key', fillsTheDisk()), {
    code: 'UNAVAILABLE',
    message: /disk is full/,
  });
});

test('an address of another kind is no folder', async () => {
  await assert.rejects(openStore('gs://bucket'), { code: 'BAD_INPUT' });
});

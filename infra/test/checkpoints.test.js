import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { checkpointsKey, EARLIER_CHECKPOINTS, openStore } from '@rainforest/store';
import { CHECKPOINT_LIST, rejoinCheckpoints } from '../src/checkpoints/list.ts';
import { Folder } from '../src/layout.ts';

/** Restores the list "1" onto a store that has "1 2". Returns the folder's list, the store's, and those that it set aside. */
async function restoreOntoLaterStore(t, isShared) {
  const folder = new Folder(mkdtempSync(join(tmpdir(), 'rainforest-checkpoints-')));
  t.after(() => rmSync(folder.root, { recursive: true }));
  const [store, list, key] = [
    await openStore(folder.path('store')),
    folder.path(CHECKPOINT_LIST),
    checkpointsKey('org1'),
  ];
  mkdirSync(dirname(list));
  writeFileSync(list, '1\n');
  await store.put(key, [Buffer.from('1\n2\n')]);
  await rejoinCheckpoints(folder, { organisations: [{ name: 'org1' }] }, store, isShared);
  const textOf = async (entry) => String((await store.get(entry.key)).contents);
  return [
    readFileSync(list, 'utf8'),
    await textOf({ key }),
    await Array.fromAsync(store.list(EARLIER_CHECKPOINTS), textOf),
  ];
}

test('a lone library that is restored sets the store’s later checkpoints aside', async (t) => {
  assert.deepEqual(await restoreOntoLaterStore(t, false), ['1\n', '1\n', ['1\n2\n']]);
});

test('a member of a consortium goes on from them', async (t) => {
  assert.deepEqual(await restoreOntoLaterStore(t, true), ['1\n2\n', '1\n2\n', []]);
});

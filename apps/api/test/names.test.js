import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { SealedRequestSchema } from '@rainforest/protocol/enclave-messages';
import { markNameKey, NAME_KEYS, openStore, putNameKey, readNameKey } from '@rainforest/store';
import { encode, sha256 } from './support/fake-enclave.js';
import { serve } from './support/server.js';

/** An API whose store has that many name keys. */
async function serveKeys(t, count) {
  const api = await serve(t);
  const store = await openStore(api.storeDirectory);
  const keys = Array.from({ length: count }, () => randomBytes(32));
  for (const key of keys) await putNameKey(store, key);
  const hexIds = keys.map((key) => sha256(key).toString('hex'));
  const stateOf = (found) => (Buffer.isBuffer(found) ? 'kept' : found);
  const states = () => Promise.all(hexIds.map((id) => readNameKey(store, id).then(stateOf)));
  return { ...api, store, ids: keys.map(sha256), hexIds, states };
}

test('closing an account erases its name key before the answer, and any that a crash left behind', async (t) => {
  const { enclave, graphql, store, ids, hexIds, states } = await serveKeys(t, 4);
  await store.delete(NAME_KEYS + hexIds[1]);
  enclave.erasedNameKeys = ids.slice(0, 2);
  enclave.onWrite = () => enclave.erasedNameKeys.push(ids[2]);
  const request = encode(SealedRequestSchema, { function: 'closeAccount' }).toString('base64');
  await graphql(`mutation { closeAccount(request: "${request}") }`);
  assert.deepEqual(await states(), ['erased', 'erased', 'erased', 'kept']);
});

test('a day-old key that no account uses is marked, and a day later deleted, once the ledger has committed', async (t) => {
  t.mock.timers.enable({ apis: ['setInterval'] });
  const { enclave, store, ids, hexIds, states } = await serveKeys(t, 6);
  [enclave.nameKeysInUse, enclave.erasedNameKeys, enclave.calls] = [ids.slice(0, 2), [ids[2]], []];
  await markNameKey(store, hexIds[3], 'unused');
  for (const id of hexIds.slice(0, 5)) utimesSync(join(store.folder, NAME_KEYS, id), 0, 0);
  t.mock.timers.tick(3_600_000);
  const isSwept = ([, , , marked, orphan]) => marked === undefined && orphan === 'unused';
  while (!isSwept(await states())) await sleep(5, undefined, { signal: t.signal });
  assert.deepEqual(await states(), ['kept', 'kept', 'erased', undefined, 'unused', 'kept']);
  assert.ok(enclave.calls.includes('tick'));
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openParcel, sealParcel } from '@rainforest/protocol/stored';
import { deriveKeys } from '../src/accounts/keys.ts';
import { phraseOf, seedOf } from '../src/accounts/phrase.ts';
import { createVault, loadVault, openVault, saveVault } from '../src/accounts/vault.ts';
import { memoryStore } from './support/memory-store.js';

const SEED = Uint8Array.from({ length: 32 }, (_, i) => i);
const PIN = { id: 'library', fingerprint: 'print', requestKey: new Uint8Array(1184) };

test('a phrase is read however it was written down', () => {
  const words = phraseOf(SEED).split(' ');
  const numbered = words.map((word, i) => `${i + 1}) ${word}`).join('\r\n');
  for (const text of [words.join(' '), `\uFEFF${words.join(', ').toUpperCase()}\n`, numbered]) {
    assert.deepEqual(seedOf(text), SEED);
  }
});

test('a wrong phrase is refused with the cause, and none of its words', () => {
  const words = phraseOf(SEED).split(' ');
  const cases = [
    [words.slice(1), /24 words, not 23/],
    [words.with(2, 'zzzz'), /Word 3 .* misspelt/],
    [words.with(0, words[1]).with(1, words[0]), /out of order/],
  ];
  for (const [wrong, cause] of cases) {
    assert.throws(
      () => seedOf(wrong.join(' ')),
      ({ message }) => cause.test(message) && !wrong.some((word) => message.includes(word)),
    );
  }
});

test('a vault opens with its passphrase, however it is composed, and for its library alone', async () => {
  const store = memoryStore();
  await saveVault(store, await createVault(SEED, 'caf\u00E9 au lait', PIN));
  const vault = await loadVault(store);
  assert.deepEqual(await openVault(vault, 'cafe\u0301 au lait'), SEED);
  await assert.rejects(openVault(vault, 'cafe au lait'), { code: 'WRONG_PASSPHRASE' });
  const repinned = { ...vault, library: { ...vault.library, fingerprint: 'another' } };
  await assert.rejects(openVault(repinned, 'caf\u00E9 au lait'), { code: 'WRONG_PASSPHRASE' });

  const greedy = { ...vault, argon2id: { ...vault.argon2id, memoryKiB: 2 ** 30 } };
  for (const text of [
    '',
    'null',
    '{}',
    ...[{ ...vault, version: 2 }, greedy].map((value) => JSON.stringify(value)),
  ]) {
    await store.put('vault', text);
    await assert.rejects(loadVault(store), { code: 'DAMAGED' });
  }
});

test('a parcel opens for its recipient and purpose alone', async () => {
  const [keys, other] = await Promise.all([deriveKeys(SEED), deriveKeys(SEED.toReversed())]);
  const label = { libraryId: 'library', purpose: 'deposit' };
  const parcel = await sealParcel(keys.encapsulationKey, label, SEED);
  assert.deepEqual(await openParcel(keys, label, parcel), SEED);
  await assert.rejects(openParcel(other, label, parcel), { code: 'DAMAGED' });
  await assert.rejects(openParcel(keys, { ...label, purpose: 'access' }, parcel), { code: 'DAMAGED' });
});

test('keys that are wiped refuse to work, and do not go on with zeros', async () => {
  const keys = await deriveKeys(new Uint8Array(32).fill(7));
  keys.wipe();
  for (const use of [
    () => keys.seed,
    () => keys.secret('memo'),
    () => keys.sign(Uint8Array.of(1)),
    () => keys.decapsulate(new Uint8Array(1088)),
  ]) {
    assert.throws(use, { code: 'FORBIDDEN', message: /locked/ });
  }
});

import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { test } from 'node:test';
import { fields } from '@rainforest/protocol/bytes';
import { encryptBody, openKeyrings, sealParcel } from '@rainforest/protocol/stored';
import { wrap } from '@rainforest/protocol/symmetric';
import { deriveKeys, SEED_SIZE } from '../src/accounts/keys.ts';

test('books open from both of two ledgers that gave one epoch different keys', async () => {
  const [libraryId, id, text] = ['library', 'book', Buffer.from('forgotten')];
  const librarian = await deriveKeys(randomBytes(SEED_SIZE));
  const [shared, bookKey, ...parted] = Array.from({ length: 4 }, () => randomBytes(32));
  const label = { libraryId, purpose: 'archive-keys' };
  const keyringWith = async (key) => ({
    libraryId,
    parcels: [await sealParcel(librarian.encapsulationKey, label, Buffer.concat([shared, key]))],
  });
  const open = await openKeyrings([librarian], await Promise.all(parted.map(keyringWith)));

  const size = text.length;
  const chunks = encryptBody(bookKey, { libraryId, bookId: id, size }, { size, read: async () => text });
  const body = Buffer.concat(await Array.fromAsync(chunks));
  async function readUnder(key, epoch) {
    const wrappedKey = await wrap(key, fields('rainforest-archived-key-v1', libraryId, id), bookKey);
    const book = { contentId: id, size, archivedKey: { epoch, wrappedKey } };
    return Buffer.from(
      await (await open(book, async (start, end) => body.subarray(start, end))).read(0, size),
    );
  }
  for (const key of parted) assert.deepEqual(await readUnder(key, 1), text);
  await assert.rejects(readUnder(shared, 1), { code: 'DAMAGED' });
  await assert.rejects(readUnder(shared, 2), { code: 'FORBIDDEN' });
});

// What every store must do. The long tests run it against an S3 server too.
import assert from 'node:assert/strict';
import { buffer, text } from 'node:stream/consumers';
import { test } from 'node:test';
import {
  adoptSurvivor,
  claimStore,
  copyStore,
  earlierKeyrings,
  markMoved,
  reserveStore,
} from '../src/index.ts';

const BLOB = `blobs/aa/${'a'.repeat(64)}`;
const PART = `uploads/${'b'.repeat(32)}/0`;
const keysIn = async (store, prefix) => (await Array.fromAsync(store.list(prefix), ({ key }) => key)).sort();

export function testStore(newStore) {
  test('what is put can be read whole or in a range, listed and deleted', async (t) => {
    const store = await newStore(t);
    const large = Buffer.alloc(11 * 2 ** 20, 'fern');
    await store.put(BLOB, [large.subarray(0, 5), large.subarray(5)]);
    await store.put('boxes/one/empty', []);
    assert.ok(large.equals(await buffer(await store.read(BLOB))));
    assert.equal(await text(await store.read(BLOB, { start: 2, end: 5 })), 'rnfe');
    assert.equal((await store.stat(BLOB)).size, large.length);
    assert.deepEqual(await keysIn(store, ''), [BLOB, 'boxes/one/empty']);
    assert.deepEqual(await keysIn(store, 'boxes/'), ['boxes/one/empty']);
    for (const key of [BLOB, 'never']) {
      await store.delete(key);
      for (const look of ['stat', 'read', 'get']) assert.equal(await store[look](key), undefined);
    }
  });

  test('contents that fail on the way leave the earlier ones', async (t) => {
    const store = await newStore(t);
    await store.put('key', [Buffer.from('earlier')]);
    for (const size of [10, 11 * 2 ** 20]) {
      async function* failing() {
        yield Buffer.alloc(size);
        throw new Error('cut');
      }
      await assert.rejects(store.put('key', failing()));
      assert.equal(String((await store.get('key')).contents), 'earlier');
    }
    assert.deepEqual(await keysIn(store, ''), ['key']);
  });

  test('of those who swap one version, one succeeds', async (t) => {
    const store = await newStore(t);
    for (const round of ['absent', 'present']) {
      const version = (await store.get('box'))?.version;
      const won = await Promise.all(
        [0, 1, 2, 3].map((who) => store.swap('box', version, Buffer.from(round + who))),
      );
      assert.equal(won.filter(Boolean).length, 1);
      assert.equal(String((await store.get('box')).contents), round + won.indexOf(true));
    }
  });

  test('a store and its copy belong to one library', async (t) => {
    const [store, copy] = [await newStore(t), await newStore(t)];
    await claimStore(store, 'first');
    for (const key of [BLOB, PART]) await store.put(key, [Buffer.from(key)]);
    await copyStore(store, copy, 'first');
    assert.deepEqual(await keysIn(copy, ''), [BLOB, 'library']);
    await claimStore(copy, 'first');
    await assert.rejects(claimStore(copy, 'second'), { code: 'WRONG_LIBRARY' });
  });

  test('a place where the library’s files would meet others’ is refused, and left as it was', async (t) => {
    const store = await newStore(t);
    await claimStore(store, 'first');
    for (const theirs of ['uploads/holiday.jpg', 'archive/keyring', 'last-backup', 'library/novel']) {
      const place = await newStore(t);
      await place.put(theirs, [Buffer.from('theirs')]);
      await assert.rejects(copyStore(store, place, 'first'), { code: 'BAD_INPUT', message: /is in use/ });
      assert.equal(String((await place.get(theirs)).contents), 'theirs');
      assert.ok((await keysIn(place, '')).every((key) => key === theirs));
    }
  });

  test('others’ files in a store are neither listed for a sweep nor copied over others', async (t) => {
    const [store, place] = [await newStore(t), await newStore(t)];
    await claimStore(store, 'first');
    const swept = ['uploads/holiday/1', 'uploads/drafts/letter', 'attachments/invoice', 'blobs/aa/theirs'];
    for (const key of [...swept, 'README']) await store.put(key, [Buffer.from('here')]);
    assert.deepEqual(await keysIn(store, ''), ['README', 'library']);
    await place.put('README', [Buffer.from('there')]);
    await copyStore(store, place, 'first');
    assert.equal(String((await place.get('README')).contents), 'there');
  });

  test('no keyring that was set aside is ever replaced', async (t) => {
    const store = await newStore(t);
    await store.put('archive/keyring-before-restore', [Buffer.from('first')]);
    for (const keyring of ['second', 'third', 'third']) {
      await store.put('archive/keyring', [Buffer.from(keyring)]);
      await adoptSurvivor(store);
    }
    assert.deepEqual((await earlierKeyrings(store)).map(String).sort(), ['first', 'second', 'third']);
  });

  test('a move that was cut short can be made again', async (t) => {
    const [store, place] = [await newStore(t), await newStore(t)];
    await reserveStore(place, 'first');
    await place.put(BLOB, [Buffer.from('arrived')]);
    await assert.rejects(reserveStore(place, 'second'), { code: 'WRONG_LIBRARY' });
    await copyStore(store, place, 'first');
    assert.equal(String((await place.get('library')).contents), 'first');
  });

  test('a copy replaces the notes in a store that was left, and not in one that has survived', async (t) => {
    const [store, other] = [await newStore(t), await newStore(t)];
    await store.put('boxes/one/notes', [Buffer.from('copied')]);
    for (const [prepare, expected] of [
      [claimStore, 'its own'],
      [markMoved, 'copied'],
    ]) {
      await other.put('boxes/one/notes', [Buffer.from('its own')]);
      await prepare(other, 'first');
      await copyStore(store, other, 'first');
      assert.equal(String((await other.get('boxes/one/notes')).contents), expected);
    }
  });
}

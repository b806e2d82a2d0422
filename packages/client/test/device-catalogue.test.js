import assert from 'node:assert/strict';
import { test } from 'node:test';
import { create, toBinary } from '@bufbuild/protobuf';
import { BookIndex, packAt, packsToKeep } from '@rainforest/catalogue';
import { ThumbnailPackSchema } from '@rainforest/protocol/messages';
import { KeptEntries } from '../src/catalogue/kept-entries.ts';
import { LogCopy } from '../src/catalogue/log-copy.ts';
import { Thumbnails } from '../src/catalogue/thumbnails.ts';
import { memoryStore } from '../src/profile-store.ts';

const record = (id, title, cover = null) => ({
  id,
  title,
  cover,
  files: [],
  formerIds: [],
  retiredBlobs: [],
});

/** Pages of three entries, over an array that a test changes. */
function logOf(entries) {
  const markAt = (count) => entries[count - 1]?.title ?? '';
  const after = async (cursor, mark) => {
    if (cursor > entries.length || markAt(cursor) !== mark) return undefined;
    const boundary = cursor - (cursor % 3) + 3;
    const [end, isFull] = [Math.min(boundary, entries.length), boundary <= entries.length];
    const page = { before: mark, after: markAt(end), isFull, entries: entries.slice(cursor, end) };
    return [page, ...(isFull ? await after(end, page.after) : [])];
  };
  return { after, whole: () => after(0, '') };
}

const titlesOf = (copy) => [...'abcd'].map((id) => copy.index.get(id)?.title);

test('the stored copy is the same after any steps, and keeps no page of replaced records', async () => {
  for (const step of [1, 2, 3, 7]) {
    const [entries, stored] = [[], new Map()];
    const [log, kept] = [logOf(entries), new KeptEntries(memoryStore(stored), '1')];
    const copy = await LogCopy.fetch(kept, log);
    while (entries.length < 21) {
      for (let added = 0; added < step && entries.length < 21; added++)
        entries.push(record('abcd'[entries.length % 4], `${entries.length}`));
      assert.equal(await copy.follow(log), 'changed');
      const loaded = await LogCopy.load(kept);
      assert.deepEqual(titlesOf(loaded), titlesOf(copy));
      assert.equal(await loaded.follow(log), 'same');
    }
    assert.deepEqual(titlesOf(copy), ['20', '17', '18', '19']);
    assert.doesNotMatch(stored.get('catalogue-page-0'), /title/);
    assert.equal(await LogCopy.load(new KeptEntries(memoryStore(stored), '2')), undefined);
    stored.set('catalogue-page-1', stored.get('catalogue-page-1').slice(0, -5));
    assert.equal(await LogCopy.load(kept), undefined);
  }
});

test('an update that is cut off leaves the copy before it, and a full disk stops nothing', async () => {
  const [entries, store] = [[record('a', 'A')], memoryStore()];
  const [log, kept] = [logOf(entries), new KeptEntries(store, '1')];
  const copy = await LogCopy.fetch(kept, log);
  entries.push(...[...'bcdabc'].map((id, at) => record(id, `${at}`)));
  const { put } = store;
  let room = 2;
  store.put = (key, value) => (room-- > 0 ? put(key, value) : Promise.reject(new Error('Full.')));
  await copy.follow(log);
  assert.deepEqual(titlesOf(copy), ['3', '4', '5', '2']);
  assert.deepEqual(titlesOf(await LogCopy.load(kept)), ['A', undefined, undefined, undefined]);
});

test('packs come newest first whatever is wanted, and a new cover fetches one of them again', async () => {
  const index = new BookIndex();
  const add = (at) => index.put(record(`${at}`, '', { blob: `cover ${at}` }));
  for (let at = 0; at < 6200; at++) add(at);
  const asked = [];
  const server = {
    async request(path) {
      const number = Number(path.split('/').at(-1));
      asked.push(number);
      if (server.isDown) throw new Error('No answer.');
      const thumbnails = packAt(index, number).covers.map((cover) => ({ cover, image: Buffer.from(cover) }));
      return toBinary(ThumbnailPackSchema, create(ThumbnailPackSchema, { thumbnails }));
    },
  };
  const kept = new KeptEntries(memoryStore(), '1');
  const shown = async (thumbnails, at) =>
    Buffer.from((await thumbnails.of(`cover ${at}`))?.bytes ?? '').toString();

  const first = new Thumbnails(server, kept);
  const keeping = first.keep(packsToKeep(index));
  assert.deepEqual([await shown(first, 200), await shown(first, 0)], ['cover 200', '']);
  await keeping;
  assert.deepEqual(
    asked.splice(0),
    Array.from({ length: 94 }, (_, at) => 96 - at),
  );

  add(6200);
  server.isDown = true;
  const later = new Thumbnails(server, kept);
  await later.keep(packsToKeep(index));
  assert.deepEqual([await shown(later, 6199), await shown(later, 6200)], ['cover 6199', '']);
  server.isDown = false;
  await later.keep(packsToKeep(index));
  assert.deepEqual([await shown(later, 6200), await shown(later, 200)], ['cover 6200', 'cover 200']);
  assert.deepEqual([asked, (await kept.names('pack-')).length], [[96, 96], 94]);
});

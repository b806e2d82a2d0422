import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { after, test } from 'node:test';
import { claimLink, Library } from '@rainforest/client';
import { makeEpub } from '@rainforest/ebook/testing';
import { memoryStore } from '../../packages/client/test/support/memory-store.js';
import { bookFile } from '../support/books.js';
import { startProxy } from '../support/proxy.js';
import { emptyProfile, found, join, PASSPHRASE, PRICE } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';

const library = await startLibrary();
after(() => library.stop());
const { url } = library;
const founder = await found(url, library.setupCode);
const bytes = await makeEpub({ title: 'Lantern Moss', files: { 'OEBPS/noise.bin': randomBytes(1_200_000) } });
const [{ id }] = await founder.session.books.add([bookFile('moss.epub', bytes)]);
const book = await new Library(url).book(id);

const at = (place) => ({ place, progress: 0.5 });
const noted = (id, note) => ({ id, kind: 'highlight', place: 'p', excerpt: 'green light', note });
const notesOf = async ({ reading }) => (await reading.record(id)).marks.map(({ note }) => note).sort();
const signIn = (phrase, store) => emptyProfile(url, store).recover({ phrase, passphrase: PASSPHRASE });
const storedBoxes = () =>
  readdirSync(library.data, { recursive: true })
    .filter((path) => /boxes\/\w+\/(places|marks)(-\d)?$/.test(path))
    .map((path) => joinPath(library.data, path));

const GZIP_HEADER = Buffer.of(0x1f, 0x8b, 8, 0);
const atRest = ({ entries }) =>
  Buffer.concat([...entries.values()].map((value) => Buffer.from(value, 'base64')));

async function syncInTurn(...sessions) {
  for (const { reading } of sessions) await reading.sync();
}

async function proxied(t) {
  const proxy = await startProxy(url);
  t.after(proxy.stop);
  return proxy;
}

test('two devices that wrote apart and sync at once keep all of it, and the API learns none', async (t) => {
  const [proxy, store] = [await proxied(t), memoryStore()];
  const { session: phone, phrase, account } = await join(proxy.url, { store });
  const tablet = await signIn(phrase);
  await phone.reading.putMark(book, noted('a', 'from the phone'));
  await phone.reading.addToList(book);
  await tablet.reading.putMark(book, noted('b', 'from the tablet'));
  await tablet.reading.savePosition(book, at('chapter nine'));
  await Promise.all([phone.reading.sync(), tablet.reading.sync()]);
  await syncInTurn(phone, tablet);
  for (const device of [phone, tablet]) {
    assert.deepEqual(await notesOf(device), ['from the phone', 'from the tablet']);
    const { started, list } = await device.reading.overview();
    assert.deepEqual([started[0].progress, list[0].title], [0.5, 'Lantern Moss']);
  }
  const seen = Buffer.concat([...proxy.traffic, ...storedBoxes().map((path) => readFileSync(path))]);
  for (const secret of [id, account, book.title, 'from the phone']) assert.ok(!seen.includes(secret), secret);
  assert.deepEqual(
    storedBoxes().map((path) => statSync(path).size),
    [16_384, 16_384],
  );
  assert.ok(!atRest(store).includes(GZIP_HEADER));
});

test('both boxes are written together, also by the requests that a closing page sends', async () => {
  const others = storedBoxes();
  const { session: phone, phrase } = await join(url, {});
  const tablet = await signIn(phrase);
  const hers = () => storedBoxes().filter((path) => !others.includes(path));
  const part = async () => {
    const writes = await phone.reading.partingWrites();
    return Promise.all(writes.map(async ({ path, ...init }) => (await fetch(url + path, init)).status));
  };
  await phone.reading.savePosition(book, at('chapter one'));
  await phone.reading.sync();
  assert.equal(hers().length, 2);
  await phone.reading.savePosition(book, at('chapter two'));
  assert.deepEqual(await part(), [204, 204]);
  await tablet.reading.putMark(book, noted('a', 'from the tablet'));
  await syncInTurn(phone, tablet);
  assert.deepEqual((await tablet.reading.record(id)).position, at('chapter two'));
  assert.deepEqual(await part(), [412, 412]);
});

test('a device whose clock is a year ahead does not outrank a later position', async (t) => {
  const { session: phone, phrase } = await join(url, {});
  const tablet = await signIn(phrase);
  const realNow = Date.now;
  const ahead = t.mock.method(Date, 'now', () => realNow() + 365 * 86_400_000);
  await tablet.reading.savePosition(book, at('chapter one'));
  await tablet.reading.sync();
  ahead.mock.restore();
  await phone.reading.savePosition(book, at('chapter nine'));
  await syncInTurn(phone, tablet);
  assert.deepEqual((await tablet.reading.record(id)).position, at('chapter nine'));
});

test('new keys lose nothing, sent or unsent, and shut the lost device out', async () => {
  const [store, lostStore] = [memoryStore(), memoryStore()];
  const { session, phrase } = await join(url, { store });
  const lost = await signIn(phrase, lostStore);
  await lost.reading.putMark(book, noted('a', 'sent'));
  await lost.reading.sync();
  await session.reading.putMark(book, noted('b', 'unsent'));
  await emptyProfile(url, store).replaceKeys(PASSPHRASE);
  const renewed = await emptyProfile(url, store).replaceKeys(PASSPHRASE);
  const another = await signIn(renewed.phrase);
  await syncInTurn(another, renewed.session, another);
  assert.deepEqual(await notesOf(another), ['sent', 'unsent']);
  await assert.rejects(lost.reading.sync(), { code: 'REVOKED' });
  assert.deepEqual(await notesOf(lost), ['sent']);
});

test('a box that does not open is kept while a spare serves, and closing the account deletes both', async () => {
  const [others, store] = [storedBoxes(), memoryStore()];
  const { session, phrase } = await join(url, { store });
  await session.reading.putMark(book, noted('a', 'mine'));
  await session.reading.sync();
  const hers = storedBoxes().filter((path) => !others.includes(path));
  for (const path of hers) writeFileSync(path, 'rot');
  const tablet = await signIn(phrase);
  await syncInTurn(tablet, session, tablet);
  assert.deepEqual(await notesOf(tablet), ['mine']);
  assert.deepEqual(
    hers.map((path) => readFileSync(path, 'utf8')),
    ['rot', 'rot'],
  );
  await session.closeAccount();
  assert.deepEqual(storedBoxes(), others);
  assert.deepEqual([...store.entries.keys()], ['vault']);
});

test('a refusal to close the account deletes nothing', async () => {
  await founder.session.reading.putMark(book, noted('a', 'stays'));
  await founder.session.reading.sync();
  const before = storedBoxes();
  await assert.rejects(founder.session.closeAccount(), /librarian/);
  assert.deepEqual([storedBoxes(), await notesOf(founder.session)], [before, ['stays']]);
});

test('a kept book is refused once the subscription ends, but opens while the library is unreachable', async (t) => {
  const [proxy, store] = [await proxied(t), memoryStore()];
  const { session } = await join(proxy.url, { founder, amount: PRICE, store });
  await assert.rejects(session.reading.keep(id), { code: 'NOT_SUBSCRIBED' });
  await session.subscribe();
  const download = new AbortController();
  await assert.rejects(
    session.reading.keep(id, { signal: download.signal, onProgress: () => download.abort() }),
    {
      name: 'AbortError',
    },
  );
  assert.ok(![...store.entries.keys()].some((name) => name.includes('piece')));
  await session.reading.keep(id);
  assert.ok(![...store.entries.keys()].join().includes(id));
  assert.ok(!atRest(store).includes('mimetype'));
  await founder.session.rotate({ early: true });
  await assert.rejects(session.openBook(id), { code: 'NOT_SUBSCRIBED' });

  proxy.stop();
  const offline = await emptyProfile(proxy.url, store).unlock(PASSPHRASE);
  const source = await offline.openBook(id);
  for (const [offset, length] of [
    [0, bytes.length],
    [2 ** 19 - 3, 7],
    [bytes.length - 2, 9],
    [bytes.length, 1],
  ]) {
    assert.deepEqual(await source.read(offset, length), bytes.slice(offset, offset + length));
  }
  await offline.reading.discard(id);
  assert.deepEqual(await offline.reading.kept(), []);
  await assert.rejects(offline.openBook(id), { code: 'UNAVAILABLE' });
});

test('a link gives the account once, and its code never reaches the API', async (t) => {
  const proxy = await proxied(t);
  const { session, phrase } = await join(proxy.url, {});
  const claim = (code) => claimLink(new Library(proxy.url), code);
  const cancelled = await session.linkDevice();
  await cancelled.cancel();
  await assert.rejects(claim(cancelled.code), { code: 'NOT_FOUND' });
  const link = await session.linkDevice();
  await assert.rejects(claim(link.code.slice(0, -1)), { code: 'BAD_INPUT' });
  assert.equal(await link.isWaiting(), true);
  assert.equal(await claim(link.code), phrase);
  assert.equal(await link.isWaiting(), false);
  await assert.rejects(claim(link.code), { code: 'NOT_FOUND' });
  const links = [cancelled, link, await session.linkDevice(), await session.linkDevice()];
  const states = await Promise.all(links.map((each) => each.state()));
  assert.deepEqual(states, ['cancelled', 'used', 'replaced', 'waiting']);
  for (const secret of [link.code, Buffer.from(link.code, 'base64url').subarray(1), session.exportSecret()]) {
    assert.ok(!Buffer.concat(proxy.traffic).includes(secret));
  }
});

test('a kept book needs no new download after a rekey, and is refused once it is withdrawn', async (t) => {
  const proxy = await proxied(t);
  const { session } = await join(proxy.url, { founder, amount: PRICE });
  await session.subscribe();
  await session.reading.keep(id);
  await founder.session.books.rekey(id);
  proxy.traffic.length = 0;
  assert.deepEqual(await (await session.openBook(id)).read(0, bytes.length), bytes);
  assert.ok(!Buffer.concat(proxy.traffic).includes('/crowds/'));
  await founder.session.books.withdraw(id);
  await session.catalogue.refresh();
  await assert.rejects(session.openBook(id), { code: 'NOT_FOUND' });
});

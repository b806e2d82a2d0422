// The catalogue on a member's device, against a ledger that format 2 began.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { Library } from '@rainforest/client';
import { makeEpub, makePdf, TINY_PNG } from '@rainforest/ebook/testing';
import { memoryStore } from '../../packages/client/test/support/memory-store.js';
import { addBook, bookFile } from '../support/books.js';
import { person } from '../support/command.js';
import { startProxy } from '../support/proxy.js';
import { unpackSample } from '../support/released.js';
import { scratchPath } from '../support/scratch.js';
import { emptyProfile, join as register, signIn } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';

const store = memoryStore();
let server, proxy, librarian, catalogue, ids;

const library = () => new Library(proxy.url);
/** The member's device at its next start. She is not unlocked, and has no subscription. */
const restarted = () => emptyProfile(proxy.url, store).catalogue;
const pathsAsked = () => proxy.answers.splice(0).map(({ path }) => path);

async function assertAgrees(device) {
  for (const query of [{}, { sort: 'AUTHOR', first: 200 }, { search: 'volume 1', sort: 'TITLE' }]) {
    const page = await library().books(query);
    assert.deepEqual(await device.books(query), page);
    const next = { ...query, after: page.next };
    assert.deepEqual(await device.books(next), await library().books(next));
  }
  const query = { facet: 'AUTHOR', matching: 'writer' };
  assert.deepEqual(await device.facetValues(query), await library().facetValues(query));
  // Values with equal counts come in no set order.
  const authors = async (source) => new Set((await source.facets({ search: 'volume 51' })).authors);
  assert.deepEqual(await authors(device), await authors(library()));
  assert.deepEqual(await device.lists(), await library().lists());
}

before(async () => {
  const { sample, facts } = unpackSample('format-2.tar.br');
  server = await startLibrary({ data: join(sample, 'data') });
  proxy = await startProxy(() => server.url);
  librarian = await signIn(proxy.url, { phrase: facts.phrases.founder });
  await librarian.changeOwedKeys();
  ({ catalogue } = (await register(proxy.url, { store })).session);
  const volume = async (_, at) =>
    bookFile(`${at}.epub`, await makeEpub({ title: `Volume ${at}`, creators: [`Writer ${at % 7}`] }));
  ids = (await librarian.books.add(await Promise.all(Array.from({ length: 520 }, volume)))).map(
    ({ id }) => id,
  );
});
after(async () => {
  await Promise.all([catalogue.close(), librarian.catalogue.close()]);
  proxy.stop();
  await server.stop();
});

test('a device answers as the server does, through edits, merges and withdrawals', async () => {
  await assertAgrees(catalogue);
  await librarian.catalogue.books();
  await librarian.books.update(ids[0], { title: 'Volume 1, corrected', cover: TINY_PNG });
  assert.equal((await librarian.catalogue.book(ids[0])).title, 'Volume 1, corrected');
  const [pdf] = await librarian.books.add([bookFile('a.pdf', makePdf())]);
  await librarian.books.merge(ids[1], [pdf.id]);
  await librarian.books.withdraw(ids[2]);
  await librarian.lists.put({ name: 'Chosen', add: [ids[1]] });

  let changes = 0;
  catalogue.onChange(() => changes++);
  await catalogue.refresh();
  await catalogue.refresh();
  assert.equal(changes, 1);
  const fresh = (await register(proxy.url, {})).session.catalogue;
  for (const device of [catalogue, restarted(), fresh]) {
    await assertAgrees(device);
    const { book, file, crowd } = await device.locate(pdf.id);
    assert.deepEqual([book.id, file.format, crowd.name], [ids[1], 'PDF', '1.0.0.0']);
    await assert.rejects(device.book(ids[2]), { code: 'NOT_FOUND' });
    if (device !== catalogue) await device.close();
  }
});

test('nothing that she asks causes a request, and a start fetches no record twice', async () => {
  const covered = await catalogue.book(ids[0]);
  await catalogue.keepThumbnails();
  pathsAsked();
  const device = restarted();
  await device.keepThumbnails();
  const [page, ...others] = pathsAsked().filter((path) => path !== '/graphql');
  assert.ok(Number(/^\/changes\/(\d+)$/.exec(page)?.[1]) > 520 && others.length === 0, page);
  await Promise.all([device.books({ search: 'volume' }), device.locate(ids[9]), device.lists()]);
  await assert.rejects(device.locate('0'.repeat(32)), { code: 'NOT_FOUND' });
  const thumbnail = await device.thumbnail(covered);
  assert.deepEqual(pathsAsked(), []);
  assert.deepEqual(thumbnail.bytes, await (await fetch(server.url + covered.thumbnailUrl)).bytes());
  await device.close();
});

test('a page that the enclave did not sign is refused', async (t) => {
  const { fetch } = globalThis;
  t.mock.method(globalThis, 'fetch', async (url, init) => {
    const response = await fetch(url, init);
    if (!String(url).includes('/changes/')) return response;
    const notice = Buffer.from(await response.bytes());
    notice.write('Valume', notice.indexOf('Volume'));
    return new Response(notice);
  });
  const device = (await register(proxy.url, {})).session.catalogue;
  await assert.rejects(device.books(), { code: 'DAMAGED' });
  await device.close();
});

test('it opens with no connection, and follows a restored ledger whose log has the same length and last id', async () => {
  const [operator, backup, data] = [person(() => server.url), scratchPath('backup'), scratchPath('data')];
  await operator.run(['backup', '--data', server.data, '--out', backup]);
  const lost = await addBook(librarian, 'Lost');
  await librarian.books.update(ids[3], { title: 'Before' });
  await catalogue.refresh();
  await server.stop();

  const offline = restarted();
  assert.equal((await offline.book(lost.id)).title, 'Lost');
  await assert.rejects(offline.refresh(), { code: 'UNAVAILABLE' });
  await offline.close();

  await operator.run(['restore', backup, '--data', data]);
  server = await startLibrary({ data });
  for (const title of ['Between', 'After']) await librarian.books.update(ids[3], { title });
  await catalogue.refresh();
  for (const device of [catalogue, restarted()]) {
    assert.deepEqual(
      (await device.booksById([lost.id, ids[3]])).map(({ title }) => title),
      ['After'],
    );
    await device.close();
  }
});

// The right book comes back from a private fetch, and the server's record does not say which it was.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { after, before, test } from 'node:test';
import { Library, memoryStore, Profile } from '@rainforest/client';
import { Server } from '@rainforest/client/keyless';
import { fetchBook, wrapArrival } from '@rainforest/client/testing';
import { makeEpub, makePdf } from '@rainforest/ebook/testing';
import { actions } from '@rainforest/protocol/channel';
import { addBook, assertReads, bookFile } from '../support/books.js';
import { person } from '../support/command.js';
import { startProxy } from '../support/proxy.js';
import { scratchPath } from '../support/scratch.js';
import { actorOf, found, join, PASSPHRASE, subscriber } from '../support/sdk.js';
import { assertIndistinguishable, recordRequests, tracesOf } from '../support/server-record.js';
import { startLibrary } from '../support/server.js';

/** Of different sizes. The first two members look for the first two books and then for the next two. */
const TITLES = [
  'Marmalade Winter',
  'Quarantined Lighthouses',
  'Glassblowers',
  'Underground Orchards',
  'Bystanders',
];
const books = [];
let library, proxy, founder, desk, reader;

const located = (id) => fetchBook(new Server(library.url), id);
const fetches = (record) => record.filter(({ path }) => path.startsWith('/crowds/'));

before(async () => {
  library = await startLibrary();
  proxy = await startProxy(library.url);
  founder = await found(library.url, library.setupCode);
  desk = founder.session.books;
  for (const [at, title] of TITLES.entries()) {
    const options = {
      creators: [`Writerperson ${at}`],
      files: { 'OEBPS/noise.bin': randomBytes(at * 20_000) },
    };
    books.push(await addBook(founder.session, title, options));
  }
  reader = await subscriber({ url: proxy.url, founder });
});
after(() => {
  proxy.stop();
  return library.stop();
});

test('the command’s requests are the same whichever book a member looks for and gets', async () => {
  const members = [person(() => proxy.url), person(() => proxy.url)];
  for (const member of members)
    await member.run(['recover'], { input: (await subscriber({ url: library.url, founder })).phrase });
  const traces = {};
  for (const { id, title } of books)
    Object.assign(traces, tracesOf(await located(id), title.split(' ').slice(0, 1)));

  const visit = (member, { id, title, bytes }, { search = [], get = [] } = {}) =>
    recordRequests(proxy, async () => {
      const [found] = await member.run(['books', '--search', title.split(' ')[0], ...search]);
      const out = scratchPath('got.epub');
      await member.run(['get', found.id, '--out', out, ...get]);
      assert.deepEqual([found.id, readFileSync(out)], [id, bytes]);
    });
  // On a fresh profile, on a used one, and for a book that is kept.
  for (const [first, fetched] of [
    [0, 1],
    [2, 1],
    [0, 0],
  ]) {
    const [hers, his] = [await visit(members[0], books[first]), await visit(members[1], books[first + 1])];
    assert.equal(fetches(hers).length, fetched);
    assertIndistinguishable(hers, his, traces);
  }

  const honest = await visit(members[0], books[4]);
  for (const planted of [{ search: ['--openly'] }, { get: ['--openly'] }]) {
    const leaking = await visit(members[1], books[1], planted);
    assert.throws(() => assertIndistinguishable(leaking, leaking, traces), /A request names a book/);
    assert.throws(() => assertIndistinguishable(honest, leaking, {}), /The records differ/);
  }
});

test('a second click, a rekey and a replacement cause no fetch, until she asks for one', async () => {
  const { session } = reader;
  const book = await addBook(founder.session, 'Draft');
  const open = (options) => session.openBook(book.id, options);
  assert.equal(fetches(await recordRequests(proxy, () => Promise.all([open(), open()]))).length, 1);
  const corrected = await makeEpub({ title: 'Final' });
  for (const [change, isOutdated] of [
    [() => desk.rekey(book.id), false],
    [() => desk.putFile(book.id, bookFile('a.epub', corrected)), true],
  ]) {
    await change();
    await session.catalogue.refresh();
    const record = await recordRequests(proxy, async () => {
      const [plan, kept] = [await session.planOpening(book.id), await open()];
      assert.deepEqual([plan.isKept, plan.isOutdated, kept.isOutdated], [true, isOutdated, isOutdated]);
      assert.ok(book.bytes.equals(await kept.read(0, kept.size)));
    });
    assert.deepEqual(
      record.map(({ path }) => path),
      ['/ticket'],
    );
  }
  await open({ update: true });
  const updated = await open();
  assert.deepEqual(
    [updated.isOutdated, await updated.read(0, updated.size)],
    [false, new Uint8Array(corrected)],
  );
});

test('a damaged body harms only its own book, and she neither reports it nor asks again', async () => {
  const [{ blob }] = (await located(books[1].id)).files;
  const path = joinPath(library.data, 'store/blobs', blob.slice(0, 2), blob);
  const whole = readFileSync(path);
  writeFileSync(path, whole.with(5, whole[5] ^ 1));
  await assertReads(reader.session, books[2]);
  const read = await recordRequests(proxy, () => assertReads(reader.session, books[0]));
  const failed = await recordRequests(proxy, () =>
    assert.rejects(assertReads(reader.session, books[1]), { code: 'DAMAGED' }),
  );
  assertIndistinguishable(read, failed, {});
  assert.notDeepEqual(
    fetches(read)[0].bytes,
    fetches(await recordRequests(proxy, () => assertReads(reader.session, books[0])))[0].bytes,
  );
  writeFileSync(path, whole);
});

test('a member with no subscription fetches a free title privately, and no other', async () => {
  const { session } = await join(proxy.url, {});
  for (const { id } of books.slice(0, 2)) await desk.setFree(id, true);
  const record = await recordRequests(proxy, () => assertReads(session, books[1]));
  assertIndistinguishable(record, record, tracesOf(await located(books[1].id)));
  assert.equal((await session.planOpening(books[0].id)).hiddenAmong, 2);
  await assert.rejects(session.openBook(books[2].id), { code: 'NOT_SUBSCRIBED' });
  await desk.setFree(books[1].id, false);
  await session.catalogue.refresh();
  await assert.rejects(session.openBook(books[1].id), { code: 'NOT_SUBSCRIBED' });
});

test('a file over 64 MiB is fetched only openly', async () => {
  const bytes = Buffer.from(makePdf({ padding: 2 ** 26 }));
  await desk.putFile(books[4].id, bookFile('atlas.pdf', bytes));
  const open = (options) => reader.session.openBook(books[4].id, { format: 'PDF', ...options });
  await assert.rejects(open(), { code: 'TOO_LARGE', message: /openly/ });
  assert.equal((await reader.session.planOpening(books[4].id, { format: 'PDF' })).hiddenAmong, 0);
  assert.ok(bytes.subarray(-9).equals(await (await open({ openly: true })).read(bytes.length - 9, 9)));
});

test('a second format counts as alone, and is not fetched under a plan that said otherwise', async () => {
  const { session } = reader;
  const { id } = await addBook(founder.session, 'Two Formats');
  await desk.putFile(id, bookFile('a.pdf', makePdf({ padding: 2 ** 20 })));
  await session.catalogue.refresh();
  const plan = await session.planOpening(id);
  await session.openBook(id, { format: 'PDF' });
  const alone = await session.planOpening(id);
  assert.deepEqual([plan.hiddenAmong > 1, alone.hiddenAmong], [true, 1]);
  const record = await recordRequests(proxy, () =>
    assert.rejects(session.openBook(id, { plan }), { code: 'CONFLICT' }),
  );
  assert.deepEqual(fetches(record), []);
  assert.equal((await session.openBook(id, { plan: alone })).format, 'EPUB');
});

/** Gives out 2,000 slots, to files that have no bodies. */
async function addFillers({ enclave, pass }) {
  const access = await pass.refresh();
  const fillers = Array.from({ length: 100 }, async () => {
    const files = Array.from({ length: 20 }, (_, at) => ({
      contentId: randomBytes(16).toString('hex'),
      format: at + 1,
      size: 1n,
      blob: randomBytes(32),
    }));
    const wrappedKeys = await Promise.all(
      files.map(({ contentId }) => wrapArrival(access, contentId, randomBytes(32))),
    );
    return { book: { id: files[0].contentId, details: { title: 'Filler' }, files }, wrappedKeys };
  });
  await enclave.write(actions.addBooks, { keyId: access.newest.keyId, books: await Promise.all(fillers) });
}

test('the right book comes back after a rekey, a withdrawal, an edit, a split of the crowd and a ninth shelf', async () => {
  const { session } = reader;
  const book = books[3];
  const crowd = async () => (await session.catalogue.locate(book.id)).crowd;
  const staff = await actorOf(library.url, founder.phrase);
  for (const change of [
    () => desk.rekey(book.id),
    () => desk.withdraw(books[0].id),
    () => addFillers(staff),
  ]) {
    const before = await crowd();
    await change();
    await assertReads(session, book);
    assert.notEqual((await crowd()).hash, before.hash);
  }
  const split = await crowd();
  assert.ok(split.rows > 512 && split.rows < 2000, `${split.rows} rows`);
  await desk.update(book.id, { creators: ['Somebody Else'] });
  await assertReads(session, book);
  assert.deepEqual(await crowd(), split);
  await assert.rejects(assertReads(session, books[0]), { code: 'NOT_FOUND' });

  // The crowds split again between her look at the catalogue and her fetch. She must not follow the book into its new one.
  let splitting;
  async function splitAtFetch(url, init) {
    if (String(url).includes('/crowds/')) await (splitting ??= addFillers(staff));
    return fetch(url, init);
  }
  const profile = new Profile(new Library(proxy.url, { fetch: splitAtFetch }), memoryStore());
  const watched = await profile.recover({ phrase: reader.phrase, passphrase: PASSPHRASE });
  const refused = await recordRequests(proxy, () =>
    assert.rejects(watched.openBook(book.id), { code: 'CONFLICT' }),
  );
  assert.equal(fetches(refused).length, 1);
  await profile.catalogue.close();

  for (let batch = 0; batch < 3; batch++) await addFillers(staff);
  const last = await addBook(founder.session, 'Last');
  for (const each of [book, last]) {
    const paths = (await recordRequests(proxy, () => assertReads(session, each))).map(({ path }) => path);
    assert.deepEqual(
      paths.filter((path) => path.includes('/shelves/')),
      ['/crowds/shelves/10'],
    );
  }
});

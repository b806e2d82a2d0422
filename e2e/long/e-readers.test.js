import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { after, before, test } from 'node:test';
import { Server } from '@rainforest/client/keyless';
import { fetchBook } from '@rainforest/client/testing';
import { makeComic, makeEpub, makePage } from '@rainforest/ebook/testing';
import { addBook, bookFile } from '../support/books.js';
import { documentOf, filesOf, koreader, linkOf, md5, opdsClient, titlesOf } from '../support/e-reader.js';
import { runGateway, startGateway } from '../support/gateway.js';
import { startProxy } from '../support/proxy.js';
import { found, join, subscriber } from '../support/sdk.js';
import { findSecrets } from '../support/search.js';
import { assertIndistinguishable, recordRequests, tracesOf } from '../support/server-record.js';
import { startLibrary } from '../support/server.js';

/** The listener for e-readers, on an address that only this machine reaches. */
const AT_HOME = ['--home-network', '127.0.0.1', '--home-port', '0'];
const ODD_TITLE = 'Tom & <b>"Jerry"</b>: 雨/../x';
const chapters = ['One', 'Two', 'Three'].map((title) => ({ title, text: 'First words.\nSecond words.' }));
const books = {};
let library, proxy, founder, reader, gateway, client;

before(async () => {
  library = await startLibrary();
  proxy = await startProxy(library.url);
  founder = await found(library.url, library.setupCode);
  const add = (title, options) => addBook(founder.session, title, { chapters, ...options });
  books.winter = await add('Marmalade Winter', {
    creators: ['Zoë Writerperson'],
    series: 'Seasons',
    seriesIndex: 2,
    description: 'Oranges & snow.',
    cover: makePage({ width: 600, height: 900 }),
    files: { 'OEBPS/noise.bin': randomBytes(70_000) },
  });
  books.glass = await add('Glassblowers', { creators: ['Other Authorperson'], language: 'fr' });
  books.odd = await add(ODD_TITLE, { creators: ['A & B + C'] });
  const fillers = await Promise.all(
    Array.from({ length: 52 }, (_, at) => makeEpub({ title: `Filler ${at}` })),
  );
  const comic = await makeComic({ pages: [1, 2, 3].map((grey) => makePage({ grey })) });
  await founder.session.books.add([
    ...fillers.map((bytes, at) => bookFile(`${at}.epub`, bytes)),
    bookFile('Panels.cbz', comic),
  ]);
  await founder.session.lists.put({ name: 'Staff picks', add: [books.glass.id] });
  reader = await subscriber({ url: library.url, founder });
  gateway = await startGateway(proxy.url, reader.phrase, AT_HOME);
  client = opdsClient(gateway.opds, gateway.password);
});
after(async () => {
  const status = await gateway.stop();
  proxy.stop();
  await library.stop();
  assert.equal(status, 0);
});

async function download(from, words) {
  const [entry] = (await from.search(words)).Publications;
  return from.get(filesOf(entry)[0].Href);
}

/** Stopping sends what waits. */
async function restart() {
  assert.equal(await gateway.stop(), 0);
  gateway = await runGateway(proxy.url, gateway.owner, AT_HOME);
  client = opdsClient(gateway.opds, gateway.password);
}

async function placesOnThePage(id) {
  await restart();
  await reader.session.reading.sync();
  const { position, otherPositions = [] } = await reader.session.reading.record(id);
  return [position, ...otherPositions].map(({ place, progress }) => [place, progress]);
}

async function readOnThePage(id, place, progress) {
  const { catalogue, reading } = reader.session;
  await reading.savePosition(await catalogue.book(id), { place, progress });
  await reading.sync();
}

test('Readium’s client browses, searches, and downloads the bytes that were added', async () => {
  assert.equal((await client.feed()).Metadata.Title, 'Canopy Books');
  const first = await client.browse('Titles');
  const second = await client.feed(linkOf(first.Links, 'next').Href);
  assert.equal(new Set([...titlesOf(first), ...titlesOf(second)]).size, 56);
  assert.equal(linkOf(second.Links, 'next'), undefined);
  assert.deepEqual(titlesOf(await client.browse('Authors', 'A & B + C')), [ODD_TITLE]);
  assert.deepEqual(titlesOf(await client.browse('Series', 'Seasons')), ['Marmalade Winter']);
  assert.deepEqual(titlesOf(await client.browse('Languages', 'French')), ['Glassblowers']);
  assert.deepEqual(titlesOf(await client.browse('Staff picks')), ['Glassblowers']);
  assert.deepEqual(titlesOf(await client.search('nothing of the kind')), []);

  const [entry, ...others] = (await client.search('ZOE marmalade')).Publications;
  assert.deepEqual([entry.Metadata.Author[0].Name, others], ['Zoë Writerperson', []]);
  assert.equal(entry.Metadata.Description, 'Number 2 of Seasons.\n\nOranges & snow.');
  const cover = await client.get(entry.Images[0].Href);
  assert.deepEqual(
    [entry.Images[0].TypeLink, cover.headers.get('content-type')],
    ['image/jpeg', 'image/jpeg'],
  );
  assert.equal(cover.bytes.toString('hex', 0, 3), 'ffd8ff');

  const [file] = filesOf(entry);
  assert.equal(file.TypeLink, 'application/epub+zip');
  assert.deepEqual((await client.get(file.Href)).bytes, books.winter.bytes);
  const { headers } = await download(client, 'Jerry');
  assert.match(
    headers.get('content-disposition'),
    /^attachment; filename="A & B \+ C - Tom & _b__Jerry___b__ [^/]*\.epub"/,
  );
});

test('her list and the books that she has begun come from her other devices', async () => {
  const { catalogue, reading } = reader.session;
  await reading.addToList(await catalogue.book(books.glass.id));
  await readOnThePage(books.odd.id, 'epub1/0/0', 0.1);
  assert.deepEqual(titlesOf(await client.browse('My list')), ['Glassblowers']);
  assert.deepEqual(titlesOf(await client.browse('Reading now')), [ODD_TITLE]);
});

test('KOReader’s place becomes hers, hers becomes KOReader’s, and an old device loses neither', async () => {
  const { id } = books.winter;
  const document = documentOf((await download(client, 'Marmalade')).bytes);
  const kobo = () => koreader(gateway.sync, gateway.password);
  assert.deepEqual(await kobo().register(), { status: 201, body: { username: 'anyone' } });
  assert.deepEqual(await kobo().authorize(), { status: 200, body: { authorized: 'OK' } });
  assert.deepEqual(await kobo().pull(document), { status: 200, body: {} });

  const early = '/body/DocFragment[1]/body/p[2]/text().7';
  const { timestamp } = (await kobo().push(document, early, 0.3)).body;
  assert.deepEqual(await placesOnThePage(id), [['epub1/0/26', 0.3]]);
  assert.deepEqual((await kobo().pull(document)).body, {
    ...{ document, progress: early, percentage: 0.3 },
    ...{ device: 'Kobo', device_id: md5('Kobo'), timestamp },
  });

  await readOnThePage(id, 'epub1/2/9', 0.76);
  // The Kobo goes to sleep where it was.
  await kobo().push(document, early, 0.3);
  const { body } = await kobo().pull(document);
  assert.deepEqual(
    [body.progress, body.percentage, body.device],
    ['/body/DocFragment[3]/body/p[1]', 0.76, 'Rainforest'],
  );
  assert.ok(body.timestamp >= timestamp);

  await kobo().push(document, '/body/DocFragment[2]/body/h1/text().0', 0.35);
  assert.deepEqual(await placesOnThePage(id), [
    ['epub1/1/1', 0.35],
    ['epub1/2/9', 0.76],
  ]);
  await kobo().push(document, '/body/DocFragment[3]/body/p[2]/text().0', 0.9);
  assert.deepEqual(await placesOnThePage(id), [['epub1/2/21', 0.9]]);
});

test('a comic is joined by its pages and by its name, and a book from elsewhere syncs only among e-readers', async () => {
  const { headers } = await download(client, 'Panels');
  const [{ id }] = (await reader.session.catalogue.books({ search: 'Panels' })).books;
  const byName = md5(/filename="?([^"]*)/.exec(headers.get('content-disposition'))[1]);
  const [kobo, kindle] = ['Kobo', 'Kindle'].map((device) => koreader(gateway.sync, gateway.password, device));
  const sent = await recordRequests(proxy, async () => {
    await kobo.push(md5('elsewhere'), '17', 0.5);
    assert.equal((await kindle.pull(md5('elsewhere'))).body.progress, '17');
  });
  assert.deepEqual(
    sent.filter(({ path }) => path.startsWith('/boxes')),
    [],
  );

  for (const [wrong, code] of [
    [[undefined, '1', 0.5], 2004],
    [['../x', '1', 0.5], 2004],
    [[byName, '', 0.5], 2003],
    [[byName, '1', 50], 2003],
    [[byName, '1', null], 2003],
  ]) {
    const { status, body } = await kobo.push(...wrong);
    assert.deepEqual([status, body.code], [403, code]);
  }
  assert.equal((await kobo.push(byName, 'x'.repeat(20_000), 0.5)).status, 413);
  await kobo.push(byName, '2', 0.6666);
  assert.deepEqual(await placesOnThePage(id), [['cbz1/1/0', 0.6666]]);
});

test('the library sees the same requests whichever book an e-reader finds, downloads and reads', async () => {
  const [traces, records] = [{}, []];
  for (const { id, title } of [books.winter, books.glass]) {
    const member = await subscriber({ url: library.url, founder });
    const hers = await startGateway(proxy.url, member.phrase, AT_HOME);
    const [opds, kobo] = [opdsClient(hers.opds, hers.password), koreader(hers.sync, hers.password)];
    await opds.browse('New books');
    const record = await recordRequests(proxy, async () => {
      const [entry] = (await opds.search(title)).Publications;
      for (const { Href } of entry.Images ?? []) await opds.get(Href);
      const asked = await recordRequests(proxy, () =>
        opds.request(filesOf(entry)[0].Href, { method: 'HEAD' }),
      );
      assert.deepEqual(asked, []);
      const document = documentOf((await download(opds, title)).bytes);
      traces[document] = document;
      await kobo.push(document, '/body/DocFragment[2]/body/p[1]/text().0', 0.4);
      await hers.stop();
    });
    assert.equal(record.filter(({ path }) => path.startsWith('/crowds/')).length, 1);
    records.push(record);
    Object.assign(traces, tracesOf(await fetchBook(new Server(library.url), id)));

    const { profile } = hers.owner;
    const stored = readdirSync(profile).filter((name) => !name.startsWith('catalogue-'));
    const atRest = stored.map(
      (name) =>
        /** @type {const} */ ([name, Buffer.from(name + readFileSync(joinPath(profile, name), 'utf8'))]),
    );
    assert.deepEqual(findSecrets({ ...traces, pointer: 'DocFragment' }, new Map(atRest)), []);
  }
  assertIndistinguishable(records[0], records[1], traces);
});

test('a file that cannot be hidden says so, and a corrected one is fetched only when she asks', async () => {
  const { id, bytes } = await addBook(founder.session, 'Solitary', {
    files: { 'OEBPS/noise.bin': randomBytes(1_100_000) },
  });
  await restart();
  const [alone] = (await client.search('Solitary')).Publications;
  assert.equal(filesOf(alone)[0].Title, 'EPUB, not hidden');
  assert.match(alone.Metadata.Description, /the library learns that you read it/);
  await download(client, 'Solitary');

  const corrected = Buffer.from(await makeEpub({ title: 'Solitary', chapters }));
  await founder.session.books.putFile(id, bookFile('Solitary.epub', corrected));
  await restart();
  const [old, fresh] = filesOf((await client.search('Solitary')).Publications[0]);
  assert.deepEqual((await client.get(old.Href)).bytes, bytes);
  assert.deepEqual((await client.get(fresh.Href)).bytes, corrected);
});

test('a member who has not paid browses, and is told why she cannot download', async (t) => {
  const hers = await startGateway(library.url, (await join(library.url, {})).phrase);
  t.after(() => hers.stop());
  assert.equal(new URL(hers.opds).origin, new URL(hers.url).origin);
  const opds = opdsClient(hers.opds, hers.token);
  const refused = await opds.request(filesOf((await opds.search('Glassblowers')).Publications[0])[0].Href);
  assert.equal(refused.status, 403);
  assert.match(await refused.text(), /no subscription/);
  for (const [path, status] of [
    ['books?sort=COLOUR', 400],
    ['books?after=x', 400],
    ['books?search=a&search=b', 400],
    [`books?search=${'a'.repeat(501)}`, 413],
    ['covers/%E0', 400],
    ['files/none/book.epub', 404],
    ['lists/none', 404],
  ])
    assert.equal((await opds.request(`/opds/${path}`)).status, status, path);
});

test('the password opens only her books, the token does not leave this machine, and guessing is stopped', async () => {
  const { opds, sync, password, token, owner } = gateway;
  assert.equal(statSync(joinPath(owner.profile, 'e-reader-password')).mode & 0o777, 0o600);
  const status = JSON.stringify({ query: '{ status { balance } }' });
  assert.equal((await gateway.post(status, password)).status, 401);
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  assert.equal((await fetch(`${sync}/graphql`, { method: 'POST', headers, body: status })).status, 404);
  await owner.refused(
    ['gateway', '--home-network', '0.0.0.0'],
    'BAD_INPUT',
    /not an address on a private network/,
  );

  const unsigned = await fetch(opds);
  assert.deepEqual([unsigned.status, unsigned.headers.get('www-authenticate').split(' ')[0]], [401, 'Basic']);
  assert.equal((await opdsClient(opds, token).request(opds)).status, 401);
  assert.equal((await koreader(sync, 'wrong').register()).status, 402);
  for (let guess = 0; guess < 8; guess++) {
    const { status, body } = await koreader(sync, `guess ${guess}`).authorize();
    assert.deepEqual([status, body.code], [401, 2001]);
  }
  const stopped = await client.request(opds);
  assert.equal(stopped.status, 429);
  assert.ok(Number(stopped.headers.get('retry-after')) > 0);
  assert.equal((await koreader(sync, password).authorize()).status, 429);
});

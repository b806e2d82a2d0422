// A Calibre library comes across, is kept in step and leaves again, through the built command.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { Library } from '@rainforest/client';
import { calibreOpf, makeEpub, makeJpeg, makePdf } from '@rainforest/ebook/testing';
import { detailsOf } from '@rainforest/protocol/book';
import { publicPath, writeFolder } from '../support/book-folders.js';
import { assertReads } from '../support/books.js';
import { person } from '../support/command.js';
import { startFaultyProxy } from '../support/faulty-proxy.js';
import { scratchPath } from '../support/scratch.js';
import { found, signIn } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';

const SAMPLE = publicPath('calibre');
const withoutSample = !existsSync(SAMPLE) && '../shared/data is absent';
const withoutCalibre = !!spawnSync('calibredb', ['--version']).error && 'Calibre is not installed';

let server, library, founder;
const librarian = person(() => server.url);

before(async () => {
  server = await startLibrary();
  library = new Library(server.url);
  founder = await found(server.url, server.setupCode);
  await librarian.run(['recover'], { input: founder.phrase });
});
after(() => server.stop());

const allBooks = async () => (await library.books({ first: 100, sort: 'TITLE' })).books;
const changesIn = (results) => results.map(({ change }) => change);
const coverOf = async ({ coverUrl }) =>
  coverUrl && Buffer.from(await (await fetch(server.url + coverUrl)).arrayBuffer());

async function withdrawAll() {
  for (const { id } of await allBooks()) await founder.session.books.withdraw(id);
}

async function assertWritesNothing(args) {
  let sent = '';
  const listener = createServer((request) => request.on('data', (chunk) => (sent += chunk)));
  const proxy = await startFaultyProxy(server.url, { server: listener });
  const results = await librarian.run([...args, '--url', proxy.url]).finally(proxy.stop);
  assert.deepEqual([...new Set(changesIn(results))], ['unchanged']);
  assert.match(sent, /booksById/);
  assert.doesNotMatch(sent, /"mutation/);
}

async function assertIsSample() {
  const expected = JSON.parse(readFileSync(join(SAMPLE, 'expected.json'), 'utf8'));
  const books = await allBooks();
  assert.equal(books.length, expected.length);
  for (const facts of expected) {
    const book = books.find(({ title }) => title === facts.title);
    const { formats, hasCover, titleSort, authorSort } = book;
    assert.deepEqual(
      { ...detailsOf(book), formats, hasCover },
      { ...detailsOf(facts), ...facts, titleSort, authorSort },
    );
  }
}

test(
  'the sample library comes across from its folder, and from its catalogue',
  { skip: withoutSample },
  async () => {
    const [folder, csv] = [join(SAMPLE, 'Calibre Library'), join(SAMPLE, 'catalogue.csv')];
    const { status, stdout, stderr } = await librarian.call(['add', folder, '--json']);
    assert.deepEqual([status, JSON.parse(stdout).length], [0, 8]);
    assert.match(stderr, /1 file was left out:\n.*metadata\.db/);
    await assertIsSample();
    await assertWritesNothing(['import', csv]);

    await withdrawAll();
    assert.deepEqual(changesIn(await librarian.run(['import', csv])), Array(6).fill('added'));
    await assertIsSample();
    await assertWritesNothing(['add', folder]);

    // Calibre has not written its package documents yet, and the catalogue lies elsewhere.
    await withdrawAll();
    const bare = scratchPath('bare');
    cpSync(folder, bare, { recursive: true, filter: (path) => !path.endsWith('.opf') });
    const moved = join(await writeFolder({ 'My books.csv': readFileSync(csv) }), 'My books.csv');
    await librarian.refused(['import', moved], 'NOT_FOUND', /library was not found/);
    await librarian.run(['import', moved, '--library', bare]);
    await assertIsSample();
    await withdrawAll();
  },
);

test('a second run brings what changed in Calibre, and leaves a librarian’s own work', async () => {
  const { books } = founder.session;
  const tide = { title: 'Tide', creators: ['Ann Lee'], subjects: ['Sea'], publisher: 'Heron' };
  const folder = await writeFolder({
    'Ann/Tide (1)/Tide - Ann.epub': makeEpub({ title: 'scan', subjects: ['Junk'], series: 'Junk' }),
    'Ann/Tide (1)/Tide - Ann.pdf': makePdf({ info: '/Title (tide scan)' }),
    'Ann/Tide (1)/metadata.opf': calibreOpf(1, tide),
    'Ann/Tide (1)/cover.jpg': makeJpeg(1),
    'Ann/Ebb (2)/Ebb - Ann.mobi': 'Ebb, for a Kindle',
    'Ann/Ebb (2)/metadata.opf': calibreOpf(2, { title: 'Ebb' }),
  });
  const path = (name) => join(folder, 'Ann/Tide (1)', name);
  const add = () => librarian.run(['add', folder]);

  // As the last release added it: a title for each file.
  const loose = await writeFolder({
    'a.epub': readFileSync(path('Tide - Ann.epub')),
    'a.pdf': readFileSync(path('Tide - Ann.pdf')),
  });
  const [{ id }, { id: pdfId }] = await librarian.run(['add', loose]);
  await books.update(id, { description: 'Typed at the desk.' });
  const first = await add();
  assert.deepEqual(changesIn(first), ['added', 'updated', 'updated']);
  const joined = await library.book(pdfId);
  assert.deepEqual([joined.id, joined.formats, await coverOf(joined)], [id, ['EPUB', 'PDF'], makeJpeg(1)]);
  assert.deepEqual(
    detailsOf(joined),
    detailsOf({ ...tide, language: 'en', description: 'Typed at the desk.' }),
  );

  await books.update(id, { title: 'The Tide', cover: null });
  await books.merge(id, [first[0].id]);
  await books.split(id, 'PDF');
  await assertWritesNothing(['add', folder]);

  const [epub, pdf] = [Buffer.from(await makeEpub({ title: 'corrected' })), makePdf({ padding: 3e6 })];
  writeFileSync(
    path('metadata.opf'),
    calibreOpf(1, { ...tide, subjects: [], series: 'Waters', seriesIndex: 2 }),
  );
  writeFileSync(path('Tide - Ann.epub'), epub);
  writeFileSync(path('Tide - Ann.pdf'), pdf);
  writeFileSync(path('Tide - Ann.txt'), 'The tide, as text');
  assert.deepEqual(changesIn(await add()), ['unchanged', 'updated', 'updated', 'updated']);
  const { title, subjects, series, formats, hasCover } = await library.book(id);
  assert.deepEqual(
    [title, subjects, series, formats, hasCover],
    ['The Tide', [], 'Waters', ['EPUB', 'MOBI', 'TXT'], false],
  );
  await assertReads(founder.session, { id, bytes: epub });
  await assertReads(founder.session, { id: pdfId, bytes: pdf });

  // A copy of the book's folder is no change to the book.
  writeFileSync(path('cover.jpg'), makeJpeg(2));
  cpSync(path(''), join(folder, 'Bo/Tide (3)'), { recursive: true });
  writeFileSync(join(folder, 'Bo/Tide (3)/metadata.opf'), calibreOpf(3, { title: 'A twin' }));
  await add();
  assert.deepEqual(await coverOf(await library.book(id)), makeJpeg(2));
  assert.equal((await allBooks()).length, 2);
  await assertWritesNothing(['add', folder]);

  // In a library that Calibre has made anew, the book has another uuid.
  rmSync(join(folder, 'Bo'), { recursive: true });
  writeFileSync(path('metadata.opf'), calibreOpf(9, { ...tide, publisher: 'Egret' }));
  await add();
  assert.deepEqual([(await library.book(id)).publisher, (await allBooks()).length], ['Egret', 2]);
  await withdrawAll();
});

test('the export for Calibre keeps each title whole', async (context) => {
  const details = {
    title: 'Über <Wasser> & Land',
    creators: ['Inés Arce', 'Zoë Li'],
    language: 'de',
    description: 'One.\nTwo & three.',
    subjects: ['Fiction', 'Rivers'],
    published: '1999-03-25',
    isbn: '9780306406157',
    publisher: 'Heron',
    series: 'Waters',
    seriesIndex: 2.5,
    contributors: ['Ann Lee (translator)'],
    titleSort: 'Wasser',
    authorSort: 'Arce, Inés & Li, Zoë',
  };
  const folder = await writeFolder({
    'a/a.epub': makeEpub({ title: 'the file’s own' }),
    'a/a.pdf': makePdf({ padding: 1 }),
    'a/metadata.opf': calibreOpf(20, { title: 'Before the edit' }),
    'b.epub': makeEpub({ title: 'Bare', published: '1851' }),
  });
  const [{ id }] = await librarian.run(['add', folder]);
  await founder.session.books.update(id, { ...details, cover: makeJpeg(3) });
  const summary = async () =>
    (await allBooks()).map((book) => [book.id, detailsOf(book), book.formats, book.coverUrl]);
  const held = await summary();

  await server.stop();
  const out = scratchPath('out');
  const exported = await librarian.run(['export', '--data', server.data, '--out', out, '--calibre']);
  assert.equal(exported.length, 3);
  server = await startLibrary({ data: server.data });
  library = new Library(server.url);
  founder.session = await signIn(server.url, founder);

  await context.test('Calibre finds the same details', { skip: withoutCalibre }, () => {
    const env = { ...process.env, CALIBRE_CONFIG_DIRECTORY: scratchPath('settings'), TZ: 'UTC' };
    for (const grouping of [[], ['--one-book-per-directory']]) {
      const place = ['--with-library', scratchPath('calibre')];
      execFileSync('calibredb', ['add', ...place, '--recurse', ...grouping, out], { env });
      const listed = execFileSync('calibredb', ['list', ...place, '--for-machine', '--fields=all'], { env });
      const [bare, book, ...others] = JSON.parse(listed).sort((a, b) => a.title.localeCompare(b.title));
      assert.deepEqual([bare.title, bare.pubdate.slice(0, 4), others], ['Bare', '1851', []]);
      const {
        title,
        authors,
        author_sort,
        languages,
        tags,
        pubdate,
        isbn,
        publisher,
        series,
        series_index,
        comments,
      } = book;
      assert.deepEqual(
        [
          title,
          authors.split(' & '),
          author_sort,
          languages,
          tags.sort(),
          pubdate.slice(0, 10),
          isbn,
          publisher,
          series,
          series_index,
        ],
        [
          details.title,
          details.creators,
          details.authorSort,
          ['deu'],
          details.subjects,
          details.published,
          details.isbn,
          'Heron',
          'Waters',
          2.5,
        ],
      );
      assert.match(comments, /<p>One\.<\/p>\s*<p>Two &amp; three\.<\/p>/);
      assert.deepEqual(book.formats.map((path) => path.split('.').at(-1)).sort(), ['epub', 'pdf']);
      assert.deepEqual(readFileSync(book.cover), makeJpeg(3));
    }
  });

  await context.test('adding it brings everything back', async () => {
    await withdrawAll();
    await librarian.run(['add', out]);
    assert.deepEqual(await summary(), held);
  });
});

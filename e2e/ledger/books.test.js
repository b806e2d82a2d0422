// A librarian's verbs, through the built command.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { after, before, test } from 'node:test';
import { Library } from '@rainforest/client';
import { makeEpub, TINY_PNG, withoutPublicBooks } from '@rainforest/ebook/testing';
import {
  factsOf,
  PUBLIC_BOOKS,
  publicPath,
  REFUSALS,
  writeFolder,
  writeRefusedBooks,
} from '../support/book-folders.js';
import { assertReads, bookFile } from '../support/books.js';
import { person } from '../support/command.js';
import { actorOf, found, join as joinLibrary, PRICE } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';

let server, library, founder;
const librarian = person(() => server.url);

before(async () => {
  server = await startLibrary();
  library = new Library(server.url);
  founder = await found(server.url, server.setupCode);
  await librarian.run(['recover'], { input: founder.phrase });
});
after(() => server.stop());

async function addOne(options) {
  const bytes = await makeEpub(options);
  const [{ id }] = await founder.session.books.add([bookFile('book.epub', bytes)]);
  return { id, bytes };
}

test('import previews, adds, names each bad row, and the second time changes only what differs', async () => {
  const folder = await writeFolder({
    'shelf/Été.epub': makeEpub({ title: 'Its Own Title', subjects: ['Kept'] }),
    'moss.epub': makeEpub({ title: 'Moss' }),
    'note.epub': 'eggs, flour, tea',
  });
  const csv = join(folder, 'list.csv');
  const rows = [
    'Stock list',
    'File;Title;Authors;Published;Shelf mark',
    'SHELF\\été.epub;Un été;Ann & Bo;18.10.1851;A1',
    '',
    'moss.epub;;;2.1.1900',
    'lost.epub;Lost',
    'note.epub',
    './moss.epub;Other Moss',
  ];
  const run = async (...options) => {
    writeFileSync(csv, rows.join('\r\n'));
    const { stdout, stderr } = await librarian.refused(
      ['import', csv, ...options],
      'NOT_FOUND',
      /^Row 6: .*lost\.epub.* 2 other rows/,
    );
    assert.match(stderr, /ignored: Shelf mark/);
    return JSON.parse(stdout);
  };
  const total = async () => (await library.books()).totalCount;
  const before = await total();

  const preview = await run('--dry-run');
  assert.equal(await total(), before);
  const first = await run();
  assert.deepEqual(first, preview);
  assert.deepEqual(
    first
      .slice(0, 2)
      .map(({ row, title, creators, published, change }) => [row, title, creators, published, change]),
    [
      [3, 'Un été', ['Ann', 'Bo'], '1851-10-18', 'added'],
      [5, 'Moss', ['A. Writer'], '1900-01-02', 'added'],
    ],
  );
  assert.match(first[3].error.message, /not an EPUB, PDF or CBZ file/);
  assert.match(first[4].error.message, /Row 5 names the same book/);

  rows[2] = rows[2].replace('Un été', 'Deux étés');
  const second = await run();
  assert.deepEqual(
    second.slice(0, 2).map(({ id, change }) => [id, change]),
    [
      [first[0].id, 'updated'],
      [first[1].id, 'unchanged'],
    ],
  );
  assert.equal(await total(), before + 2);
  const { title, subjects } = await library.book(first[0].id);
  assert.deepEqual([title, subjects], ['Deux étés', ['Kept']]);
});

test('many files of all sizes are added in order, each once, whatever fails among them', async () => {
  const picture = Uint8Array.of(...TINY_PNG, 0);
  const small = await Promise.all(
    Array.from({ length: 104 }, (_, at) =>
      makeEpub({ title: `Sedge ${at}`, cover: at % 50 ? undefined : picture }),
    ),
  );
  const large = await makeEpub({ title: 'Sedge large', files: { 'film.mp4': randomBytes(3 * 2 ** 20) } });
  const contents = [small[0], small[0], Buffer.from('flour'), large, ...small.slice(1), small[103], large];
  const files = contents.map((bytes, at) => bookFile(`${at}.epub`, bytes));
  // It fails only once it has been identified, as a file on a disk that is pulled out does.
  let passes = 0;
  const middle = 1.5 * 2 ** 20;
  const { read } = (files[5] = bookFile(
    '5.epub',
    await makeEpub({ files: { pad: randomBytes(2 * middle) } }),
  ));
  files[5].read = (offset, length) =>
    offset <= middle && middle < offset + length && ++passes > 1
      ? Promise.reject(new Error('gone'))
      : read(offset, length);

  const reported = [];
  const results = await founder.session.books.add(files, {
    onProgress: ({ index, result }) => result && reported.push(index),
  });
  const where = (has) => [...results.keys()].filter((at) => has(results[at]));
  assert.deepEqual(
    where(({ error }) => error),
    [2, 5],
  );
  assert.deepEqual(
    where(({ duplicate }) => duplicate),
    [1, 107, 108],
  );
  assert.deepEqual(
    reported.toSorted((a, b) => a - b),
    [...files.keys()],
  );
  const added = results.filter(({ duplicate }) => duplicate === false);
  const { books } = await library.books({ search: 'sedge', first: 200 });
  assert.deepEqual(
    books.map(({ id }) => id).reverse(),
    added.map(({ id }) => id),
  );
  for (const at of [0, 3, 106])
    await assertReads(founder.session, { ...results[at], bytes: Buffer.from(contents[at]) });
  const cover = await fetch(new URL(books.at(-1).coverUrl, server.url));
  assert.deepEqual(await cover.bytes(), picture);
});

test('files that are locked, explosive or too large are refused by name', async () => {
  const { stdout } = await librarian.refused(['add', await writeRefusedBooks()], 'TOO_LARGE', /bomb\.epub: /);
  const results = JSON.parse(stdout);
  assert.deepEqual(
    results.map(({ file }) => basename(file)),
    Object.keys(REFUSALS),
  );
  for (const { file, error } of results) assert.match(error.message, REFUSALS[basename(file)]);
});

test('rekey ends the old copy, and a reader who has the book open reads on', async () => {
  const { id, bytes } = await addOne({
    title: 'Leaked',
    files: { 'film.mp4': new Uint8Array(200_000).fill(7) },
  });
  const reader = await joinLibrary(server.url, { founder, amount: PRICE });
  await reader.session.subscribe();
  const open = await reader.session.openBook(id, { openly: true });
  await open.read(0, 10);
  const { headers } = await (await actorOf(server.url, reader.phrase)).pass.refresh();
  const [{ blob }] = (await library.book(id)).files;
  const oldCopy = async () =>
    (await fetch(`${server.url}/blobs/${blob}`, { method: 'HEAD', headers })).status;
  assert.equal(await oldCopy(), 200);

  await assert.rejects(reader.session.books.rekey(id), { code: 'FORBIDDEN' });
  assert.deepEqual(await librarian.run(['rekey', id]), { id });
  assert.equal(await oldCopy(), 404);
  assert.deepEqual(await open.read(0, bytes.length), bytes);

  await founder.session.rotate({ sameMonth: true });
  assert.deepEqual(await (await reader.session.openBook(id)).read(0, bytes.length), bytes);
  await librarian.refused(['rekey', '0'.repeat(32)], 'NOT_FOUND', /no book with that id/);
});

test('a withdrawn book and its cover are gone until its file is added again', async () => {
  const options = { title: 'Recalled', cover: TINY_PNG };
  const { id, bytes } = await addOne(options);
  const { coverUrl } = await library.book(id);
  const open = await founder.session.openBook(id, { openly: true });
  assert.deepEqual(await librarian.run(['withdraw', id]), { id });
  assert.deepEqual(await librarian.run(['books', '--search', 'recalled']), []);
  await assert.rejects(open.read(0, 10), { code: 'NOT_FOUND' });
  assert.equal((await fetch(server.url + coverUrl)).status, 404);

  assert.equal((await addOne(options)).id, id);
  assert.equal((await fetch(server.url + coverUrl)).status, 200);
  assert.deepEqual(await (await founder.session.openBook(id)).read(0, bytes.length), bytes);
});

test('an edit changes what it names, and a bad one changes nothing', async () => {
  const { id } = await addOne({ title: 'Misprint', description: 'Wrong.', subjects: ['Kept'] });
  const { books } = founder.session;
  await books.update(id, { title: 'Print', description: null, published: '5 May 1901', cover: TINY_PNG });
  for (const [changes, message] of [
    [{ title: ' ' }, /title is empty/],
    [{ title: 'Lost', cover: Buffer.from('<svg onload="go()"/>') }, /cover must be/],
  ]) {
    await assert.rejects(books.update(id, changes), { code: 'BAD_INPUT', message });
  }
  const { title, description, published, subjects, hasCover } = await library.book(id);
  assert.deepEqual(
    [title, description, published, subjects, hasCover],
    ['Print', null, '1901-05-05', ['Kept'], true],
  );
});

test('a series and sort names are imported, kept and edited, and a missing chapter is warned of', async () => {
  const folder = await writeFolder({
    'barco.epub': makeEpub({ title: 'El barco', spine: '<itemref idref="lost"/>' }),
    'list.csv': 'file,series,series_index,publisher,title_sort\nbarco.epub,Mareas,0,Garza,"barco, El"',
  });
  const { stdout, stderr } = await librarian.call(['import', join(folder, 'list.csv'), '--json']);
  assert.match(stderr, /^Row 2: One chapter cannot be found in the file: "lost"\.$/m);
  const [{ id, warnings }] = JSON.parse(stdout);
  assert.equal(warnings.length, 1);
  const shown = async () => {
    const { books } = await library.books({ series: 'mareas', publisher: 'garza', sort: 'SERIES' });
    return books.map(({ seriesIndex, titleSort }) => [seriesIndex, titleSort]);
  };
  assert.deepEqual(await shown(), [[0, 'barco, El']]);
  await founder.session.books.update(id, { title: 'Cauces', seriesIndex: 2.5 });
  assert.deepEqual(await shown(), [[2.5, null]]);
  const { values } = await library.facetValues({ facet: 'SERIES', matching: 'mare' });
  assert.deepEqual(values, [{ value: 'Mareas', count: 1 }]);
});

test('stopping keeps the books that were sent, and adding again sends only the rest', async () => {
  const files = await Promise.all(
    [1, 2, 3].map(async (part) => bookFile(`${part}.epub`, await makeEpub({ title: `Part ${part}` }))),
  );
  const stop = new AbortController();
  const onProgress = ({ index }) => index === 1 && stop.abort();
  await assert.rejects(founder.session.books.add(files, { signal: stop.signal, onProgress }), {
    name: 'AbortError',
  });
  assert.deepEqual(
    (await founder.session.books.add(files)).map(({ duplicate }) => duplicate),
    [true, false, false],
  );
});

test(
  'every public book is added with its facts, and the public catalogue then corrects five',
  { skip: withoutPublicBooks },
  async () => {
    const folders = ['books', 'awkward-books'].map(publicPath);
    const { stdout } = await librarian.refused(
      ['add', ...folders],
      'BAD_INPUT',
      /password-protected\.pdf: .*password[^.]*\. Add a copy without one\.$/,
    );
    const results = new Map(JSON.parse(stdout).map((result) => [basename(result.file), result]));
    assert.equal(results.size, PUBLIC_BOOKS.length);
    for (const { name, expected } of PUBLIC_BOOKS.filter(({ expected }) => !expected.password)) {
      assert.deepEqual(
        factsOf(await library.book(results.get(name).id), expected),
        factsOf(expected, expected),
        name,
      );
    }

    for (const [search, name] of [
      ['السرطان', 'regime-anticancer-arabic.epub'],
      ['夏目漱石 くさまくら', 'kusamakura.epub'],
      ['soseki', 'kusamakura.epub'],
    ]) {
      assert.deepEqual(
        (await library.books({ search })).books.map(({ id }) => id),
        [results.get(name).id],
      );
    }

    const csv = publicPath('catalogue/books.csv');
    const rows = await librarian.run(['import', csv]);
    assert.deepEqual(
      rows.map(({ published }) => published),
      readFileSync(csv, 'utf8').match(/(?<=,)\d{4}[\d-]*(?=,)/g),
    );
    for (const { file, id, title, change } of rows) {
      assert.deepEqual(
        [id, change, title],
        [results.get(basename(file)).id, 'updated', (await library.book(id)).title],
      );
    }
  },
);

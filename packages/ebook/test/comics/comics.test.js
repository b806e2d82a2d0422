import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fuzz } from '@rainforest/protocol/testing';
import { comicContents, inspectBook, openArchive, readComic } from '../../src/index.ts';
import { bookFile, epubFiles, makeComic, makePage, makeZip, TINY_PNG } from '../support/index.js';

const MIB = 2 ** 20;
const PAGES = [10, 20, 30].map((grey) => makePage({ grey }));
const INFO = `<Title>The Weir</Title><Series>Marsh Comics</Series><Number>2.5</Number><Volume>2019</Volume>
  <Summary>Reed meets &lt;i&gt;Rush&lt;/i&gt;.</Summary><Year>2020</Year><Month>3</Month><Day>-1</Day>
  <Writer>Ann Lee, Bo Yu, Jr.</Writer><Penciller>Ann Lee,Cy Ode</Penciller><Inker>Cy Ode</Inker>
  <Translator>Poe, Di; Eve Ash</Translator><Publisher>Fen Press</Publisher><Genre>Nature, Humour</Genre>
  <LanguageISO>fr</LanguageISO><GTIN>978-0-306-40615-7</GTIN><Manga>YesAndRightToLeft</Manga>
  <Pages><Page Image="0" Type="Deleted"/><Page Image="1" DoublePage="True" Bookmark="Dawn"/>
  <Page Image="2" Type="FrontCover" ImageWidth="60" ImageHeight="90"/><Page Image="99"/></Pages>`;

const inspect = async (bytes, name = 'comic.cbz') => inspectBook(bookFile(await bytes, name));
const open = async (bytes) => readComic(await openArchive(bookFile(await bytes)));
const zipOf = (paths) => makeZip(Object.fromEntries(paths.map((path) => [path, TINY_PNG])));
const pathsOf = ({ pages }) => pages.map(({ path }) => path);

function assertHas(details, expected) {
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((name) => [name, details[name]])), expected);
}

test('ComicInfo gives the details, the cover, the direction and the pages', async () => {
  const bytes = await makeComic({ pages: PAGES, info: INFO });
  const { format, details, cover } = await inspect(bytes, 'Other 007 (1999).cbz');
  assert.equal(format, 'CBZ');
  assertHas(details, {
    title: 'The Weir',
    series: 'Marsh Comics',
    seriesIndex: 2.5,
    creators: ['Ann Lee', 'Bo Yu, Jr.'],
    contributors: ['Cy Ode (illustrator)', 'Poe, Di (translator)', 'Eve Ash (translator)'],
    publisher: 'Fen Press',
    published: '2020-03',
    language: 'fr',
    subjects: ['Nature', 'Humour'],
    description: 'Reed meets Rush.',
    isbn: '9780306406157',
  });
  assert.deepEqual(cover.bytes, PAGES[2]);

  const comic = await open(bytes);
  assert.equal(comic.direction, 'rtl');
  assert.deepEqual(
    comic.pages.map(({ path, isDouble }) => [path, isDouble]),
    [
      ['page2.png', true],
      ['page3.png', false],
    ],
  );
  assert.deepEqual(comicContents(comic), [{ label: 'Dawn', page: 0 }]);
  assert.equal((await open(makeComic({ info: '<Manga>Yes</Manga>' }))).direction, 'ltr');
});

for (const [name, info, title, series, seriesIndex, published = null] of [
  ['a/Marsh Comics 012 (2019) (Digital).cbz', '', 'Marsh Comics 012', 'Marsh Comics', 12, '2019'],
  ['[Fen]_Reeds_v03.CBZ', '', 'Reeds v03', 'Reeds', 3],
  ['Reeds, Vol. 2 - The Weir.cbz', '', 'Reeds, Vol. 2 - The Weir', 'Reeds', 2],
  ['Reeds #0.cbz', '', 'Reeds #0', 'Reeds', 0],
  ['The Flood of 1953.cbz', '', 'The Flood of 1953', null, null],
  ['Chapter 12.cbz', '', 'Chapter 12', null, null],
  ['x.cbz', '<Series>Reeds</Series><Number>007</Number><Year>-1</Year>', 'Reeds #7', 'Reeds', 7],
  ['x.cbz', '<Series>Reeds</Series><Volume>4</Volume><Title/>', 'Reeds #4', 'Reeds', 4],
  ['x.cbz', '<Series>Reeds</Series><Number>Annual</Number>', 'Reeds #Annual', 'Reeds', null],
  ['x.cbz', '<title>Mud & Silt<series>Reeds</series>', 'Mud & Silt', 'Reeds', null],
  ['Deep.cbz', '<a>'.repeat(1000), 'Deep', null, null],
]) {
  test(`a comic is titled ${title}`, async () => {
    const { details } = await inspect(makeComic({ info }), name);
    assertHas(details, { title, series, seriesIndex, published });
  });
}

test('pages are in natural order, whatever the order of the archive', async () => {
  for (const paths of [
    ['1.jpg', '1a.jpg', '002.PNG', '9.webp', '10.jpeg', '１１.jxl', '100000000000000000000001.gif'],
    ['Page 1.png', 'page_2.png', 'page3.png', 'PAGE-10.png', 'page10-11.png', 'page12.png'],
    ['c1_9.png', 'c1_10.png', 'c1.5_1.png', 'c2_1.png'],
    ['Part 1/9.png', 'Part 1/10.png', 'Part 1.5/1.png', 'Part 2/1.png', 'Part 10/1.png', 'Part 10/cover.png'],
    ['Reeds/cover.png', 'Reeds/1.png', 'Reeds/back cover.png'],
    ['.hack/1.png', '.hack/2.png'],
  ]) {
    assert.deepEqual(pathsOf(await open(zipOf(paths.toReversed()))), paths);
  }
});

test('junk is neither a page nor the cover', async () => {
  const junk =
    '__MACOSX/._a.png a/__MACOSX/b.png ._page1.png .cache/0.png Thumbs.db thumbs/0.png folder.jpg page1_thumb.png @eaDir/0.png a.nfo metadata.opf';
  const files = { ...Object.fromEntries(junk.split(' ').map((path) => [path, TINY_PNG])), '0.png': '' };
  const bytes = await makeComic({ pages: PAGES, files });
  assert.deepEqual(pathsOf(await open(bytes)), ['page1.png', 'page2.png', 'page3.png']);
  assert.deepEqual((await inspect(bytes)).cover.bytes, PAGES[0]);
});

test('folders are the contents, but for one that holds them all', async () => {
  assert.deepEqual(comicContents(await open(zipOf(['R/0.png', 'R/A/1.png', 'R/A/2.png', 'R\\B\\1.png']))), [
    { label: 'A', page: 1 },
    { label: 'B', page: 3 },
  ]);
  assert.deepEqual(comicContents(await open(zipOf(['R/1.png', 'R/2.png']))), []);
});

test('a comic is added having read little, and without a cover that cannot be used', async () => {
  const file = bookFile(await makeComic({ pages: Array(20).fill(makePage({ padding: MIB / 2 })) }), 'a.cbz');
  await inspectBook(file);
  assert.ok(file.bytesRead < MIB, `read ${file.bytesRead} bytes`);
  for (const first of ['no picture', makePage({ padding: 8 * MIB })])
    assert.equal((await inspect(makeComic({ pages: [first, TINY_PNG] }))).cover, null);
});

test('pages that readers will miss are warned of', async () => {
  const warnings = async (...paths) => (await inspect(zipOf(paths))).warnings.join();
  assert.equal(await warnings('1.png', '2.avif'), '');
  assert.match(await warnings('1.png', '2.tif'), /^Page 2 is .* few browsers/);
  assert.match(await warnings('1.png', '2.tif', '3.jxl'), /^2 pages, from page 2 on, are/);
});

test('the content tells a comic from an EPUB', async () => {
  assert.equal((await inspect(makeComic(), 'misnamed.epub')).format, 'CBZ');
  const epub = epubFiles({ cover: TINY_PNG });
  assert.equal((await inspect(makeZip(epub))).format, 'EPUB');
  assert.equal((await inspect(makeZip({ ...epub, 'META-INF/container.xml': null }))).format, 'EPUB');
});

for (const [kind, code, message, make, name] of [
  ['a RAR', 'BAD_INPUT', /RAR archive.*ZIP/, () => Buffer.from('Rar!\x1a\x07\x01\0 %PDF-1.7')],
  ['a 7z', 'BAD_INPUT', /7-Zip archive.*ZIP/, () => Buffer.from('7z\xbc\xaf\x27\x1c', 'latin1')],
  ['no pictures', 'BAD_INPUT', /no pictures/, () => zipOf(['1.cbz', '._1.png', 'ComicInfo.xml'])],
  ['only rare pictures', 'BAD_INPUT', /must be JPEG/, () => zipOf(['1.tiff'])],
  [
    'a document',
    'BAD_INPUT',
    /not an EPUB or a comic/,
    () => zipOf(['[Content_Types].xml', '1.png', '2.png']),
    'a.docx',
  ],
  ['a password', 'BAD_INPUT', /password/, () => makeZip({ '1.png': TINY_PNG }, { password: 'secret' })],
  ['a bomb', 'TOO_LARGE', /bomb/, () => makeComic({ pages: [' '.repeat(40 * MIB)] })],
]) {
  test(`${kind} in place of a comic is refused`, () =>
    assert.rejects(inspect(make(), name), { name: 'RainforestError', code, message }));
}

const openWhole = async (bytes) => (await inspect(bytes), comicContents(await open(bytes)));
fuzz('comics', [await makeComic({ pages: PAGES, info: INFO })], openWhole, 150);
fuzz('ComicInfo', [INFO], (info) => openWhole(makeComic({ pages: PAGES, info })), 100);
const plain = await makeComic();
fuzz('names of comics', ['[Fen] Reeds v03 (2019).cbz'], (name) => inspect(plain, name), 100);
fuzz('names of pages', ['Part 1/page 02.png'], (path) => openWhole(zipOf([`a${path}a.png`, 'b/1.png'])), 60);

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tidyDetails } from '../../src/formats/details.ts';
import { inspectBook } from '../../src/formats/inspect.ts';
import { parseMarkup } from '../../src/formats/markup.ts';
import { readOpfDetails } from '../../src/formats/opf.ts';
import { bookFile, makeEpub } from '../support/make-epub.js';
import { makePdf } from '../support/make-pdf.js';

const detailsOf = async (options, name) =>
  (await inspectBook(bookFile(await makeEpub(options), name))).details;

test('reads every detail of an EPUB, whatever the file is called', async () => {
  const stated = {
    title: 'Up the River',
    creators: ['Ana Lúcia', '夏目\u3000漱石'],
    language: 'pt-BR',
    description: 'A journey.',
    subjects: ['Travel', 'Rivers'],
    published: '1999-04-30',
    publisher: 'Heron Press',
    series: 'Rivers',
    seriesIndex: 0,
  };
  const more = { identifier: 'urn:isbn:978-0-306-40615-7', contributors: [{ name: 'Bo Yu', role: 'trl' }] };
  assert.deepEqual(await detailsOf({ ...stated, ...more }, 'book.pdf'), {
    ...stated,
    isbn: '9780306406157',
    contributors: ['Bo Yu (translator)'],
    titleSort: null,
    authorSort: null,
  });
});

test('subtitles, and titles and creators in other scripts, are kept for search', async () => {
  const metadata = `<dc:title id="sub">A Journey</dc:title><dc:creator id="me">Ana</dc:creator>
    <dc:contributor id="printer">Bo</dc:contributor>
    <meta refines="#sub" property="alternate-script">رحلة</meta><meta refines="#me" property="file-as">アナ</meta>
    <meta refines="#me" property="role">aut</meta><meta refines="#printer" property="alternate-script">ボー</meta>`;
  const { otherNames } = await inspectBook(bookFile(await makeEpub({ metadata })));
  assert.deepEqual(otherNames, ['A Journey', 'رحلة', 'アナ']);
});

test("the file's name stands in for a missing title", async () => {
  assert.equal((await detailsOf({ title: ' ' }, 'shelf/Vol. 2.EPUB')).title, 'Vol. 2');
  assert.equal((await inspectBook(bookFile(makePdf(), 'Notes.pdf'))).details.title, 'Notes');
});

test('text is cleaned, and cut by characters rather than code units', async () => {
  const details = await detailsOf({
    title: ` \x1b[1m\x9bA\n\t\u202eB ${'🌳'.repeat(600)}`,
    creators: Array.from({ length: 60 }, (_, index) => `${index}${'x'.repeat(300)}`),
    subjects: ['Same', ' Same ', ''],
    series: 'x'.repeat(250),
    description: 'y'.repeat(6000),
  });
  assert.equal(details.title, `[1mA B ${'🌳'.repeat(493)}`);
  assert.deepEqual(
    details.creators.map((name) => name.length),
    Array(50).fill(200),
  );
  assert.deepEqual(
    [details.subjects, details.series.length, details.description.length],
    [['Same'], 200, 5000],
  );
});

test('a description becomes plain paragraphs, however its HTML is stored', async () => {
  const html = '<p>One <i>and</i>\n only &amp; true</p><script>run()</script><p>Two<br>Three</p>';
  for (const options of [
    { description: html },
    { metadata: `<dc:description>${html}</dc:description>` },
    { metadata: `<dc:description><![CDATA[${html}]]></dc:description>` },
  ]) {
    assert.equal((await detailsOf(options)).description, 'One and only & true\nTwo\nThree');
  }
  assert.equal((await detailsOf({ description: 'If a <b then b> a' })).description, 'If a <b then b> a');
});

test('a date keeps as much as is certain', async () => {
  for (const [published, expected] of [
    ['2011-09-01T23:00:00-05:00', '2011-09-01'],
    ['2011/9/1', '2011-09-01'],
    ['20110901', '2011-09-01'],
    ['2011-02-30', '2011-02'],
    ['2011-13', '2011'],
    ['03/04/1851', '1851'],
    ['0101-01-01T00:00:00+00:00', null],
    ['unknown', null],
  ]) {
    assert.equal((await detailsOf({ published })).published, expected, published);
  }
  const metadata =
    '<dc:date opf:event="conversion">2010</dc:date><dc:date opf:event="publication">1865</dc:date>';
  assert.equal((await detailsOf({ metadata })).published, '1865');
});

test('only an identifier with a right check digit is an ISBN', async () => {
  assert.equal((await detailsOf({ identifier: 'ISBN 0-8044-2957-x' })).isbn, '080442957X');
  assert.equal((await detailsOf({ identifier: '9780306406158' })).isbn, null);
});

test('reads a PDF from its dictionary, or else its XMP', async () => {
  const xmp = '<dc:title><rdf:Alt><rdf:li>From XMP</rdf:li></rdf:Alt></dc:title>';
  const { format, details } = await inspectBook(
    bookFile(makePdf({ info: '/Author (Doe, J.; Roe, R.)', xmp })),
  );
  assert.deepEqual([format, details.title, details.creators], ['PDF', 'From XMP', ['Doe, J.', 'Roe, R.']]);
});

test('a language is one canonical tag, however it is named', async () => {
  for (const [expected, ...spellings] of [
    [
      'fr',
      'fre',
      'fra',
      'FR',
      'French',
      'français',
      'fr, en',
      'fr en',
      'French (Canada)',
      ['und', 'fre', 'en'],
    ],
    ['de', 'ger', 'deu', 'Deutsch'],
    ['en-US', 'en_us', 'eng-US'],
    ['zh', 'chi', 'zh-cmn-Hans'],
    ['grc', 'grc'],
    [null, 'und', 'UND', 'Unknown', 'x-default', 'Old English', 'x'.repeat(50)],
  ]) {
    for (const language of spellings)
      assert.equal((await detailsOf({ language })).language, expected, String(language));
  }
});

test("a title that a tool left behind loses to the file's name, and takes its sort title along", async () => {
  const metadata = '<meta name="calibre:title_sort" content="draft"/>';
  const titlesOf = async (title) => {
    const details = await detailsOf({ title, metadata }, 'Marsh.epub');
    return [details.title, details.titleSort];
  };
  const left = [
    'untitled',
    'Untitled-1',
    'Unbenannt',
    'Document1',
    '[Title here]',
    'ch00_v3.INDD',
    'thesis.dvi',
  ];
  for (const title of [...left, 'Microsoft Word - Draft 2', 'C:\\books\\final']) {
    assert.deepEqual(await titlesOf(title), ['Marsh', null], title);
  }
  for (const title of [
    'Untitled Poems',
    'Learning Node.js',
    'The Unknown',
    '1984',
    'Mastering PDF',
    'Document Z',
  ]) {
    assert.deepEqual(await titlesOf(title), [title, 'draft']);
  }
});

test('a series is a collection with that type or none, or what Calibre says', async () => {
  const collection = (
    name,
    type,
    position,
  ) => `<meta property="belongs-to-collection" id="${name}">${name}</meta>
    <meta refines="#${name}" property="collection-type">${type}</meta>
    <meta refines="#${name}" property="group-position">${position}</meta>`;
  const calibre = (name, index) =>
    `<meta name="calibre:series" content="${name}"/><meta name="calibre:series_index" content="${index}"/>`;
  for (const [metadata, ...expected] of [
    [collection('Tides', '', 2.5), 'Tides', 2.5],
    [
      collection('Best', 'set', 7) + collection('Loose', '', 1) + collection('Tides', 'series', 0),
      'Tides',
      0,
    ],
    [collection('Best', 'set', 7), null, null],
    [collection('Tides', 'series', '2.1.3'), 'Tides', null],
    [collection('Tides', 'series', '') + calibre('Tides', 4), 'Tides', 4],
    [calibre('Tides', '10.0'), 'Tides', 10],
    [calibre('Tides', '1e999'), 'Tides', null],
    [calibre('', '1.0'), null, null],
  ]) {
    const { series, seriesIndex } = await detailsOf({ metadata });
    assert.deepEqual([series, seriesIndex], expected, metadata);
  }
});

test('a package document is read by itself, as Calibre writes it', () => {
  const opf = `<package><metadata><dc:title>El barco</dc:title>
    <dc:creator opf:file-as="Arce, Inés &amp; Li, Zoë" opf:role="aut">Inés Arce</dc:creator>
    <dc:creator opf:file-as="Arce, Inés &amp; Li, Zoë" opf:role="ill">Zoë Li</dc:creator>
    <dc:contributor opf:role="bkp">calibre (6.13.0)</dc:contributor><dc:contributor>Bo Yu</dc:contributor>
    <meta name="calibre:title_sort" content="barco, El"/></metadata></package>`;
  const { titleSort, authorSort, contributors } = tidyDetails(
    readOpfDetails(parseMarkup(opf)),
    'metadata.opf',
  );
  assert.deepEqual(
    [titleSort, authorSort, contributors],
    ['barco, El', 'Arce, Inés & Li, Zoë', ['Zoë Li (illustrator)', 'Bo Yu']],
  );
});

test("each of XMP's lists is read item by item", async () => {
  const list = (name, ...items) =>
    `<dc:${name}><rdf:Seq>${items.map((item) => `<rdf:li>${item}</rdf:li>`).join('')}</rdf:Seq></dc:${name}>`;
  const xmp = [
    '<pdf:Creator>A Program</pdf:Creator>',
    '<dc:title><rdf:Alt><rdf:li xml:lang="de">Wehre</rdf:li><rdf:li xml:lang="x-default">Weirs</rdf:li></rdf:Alt></dc:title>',
    list('creator', 'Ann', 'Bo'),
    list('language', 'fr', 'en'),
    list('date', '2014-05-20T12:00:00Z', '2020'),
    list('subject', 'Rivers', 'Locks'),
    list('publisher', 'Heron', 'Egret'),
    '<calibre:series><rdf:value>Tides</rdf:value><calibreSI:series_index>2.50</calibreSI:series_index></calibre:series>',
  ].join('');
  const pdf = makePdf({ info: '/Title (untitled) /Author (Ann, Bo)', xmp });
  const { title, creators, language, published, subjects, publisher, series, seriesIndex } = (
    await inspectBook(bookFile(pdf))
  ).details;
  assert.deepEqual(
    [title, creators, language, published, subjects, publisher, series, seriesIndex],
    ['Weirs', ['Ann', 'Bo'], 'fr', '2014-05-20', ['Rivers', 'Locks'], 'Heron', 'Tides', 2.5],
  );
});

test('a chapter that is missing or too large gives a warning', async () => {
  const warningsOf = async (options) => (await inspectBook(bookFile(await makeEpub(options)))).warnings;
  assert.deepEqual(await warningsOf(), []);
  const chapters = ['One', 'Two', 'Three'].map((title) => ({ title }));
  const files = { 'OEBPS/chapter-2.xhtml': null, 'OEBPS/chapter-3.xhtml': new Uint8Array(32 * 2 ** 20 + 1) };
  assert.deepEqual(await warningsOf({ chapters, files, spine: '<itemref idref="lost"/>' }), [
    '2 chapters cannot be found in the file: "chapter-2.xhtml", "lost".',
    'One chapter cannot be shown, being larger than 32 MiB: "OEBPS/chapter-3.xhtml".',
  ]);
});

test('reads little of a large file', async () => {
  const padding = 8_000_000;
  for (const bytes of [
    await makeEpub({ files: { 'film.mp4': new Uint8Array(padding) } }),
    makePdf({ padding }),
  ]) {
    const file = bookFile(bytes);
    await inspectBook(file);
    assert.ok(file.bytesRead < 300_000, `read ${file.bytesRead} bytes`);
  }
});

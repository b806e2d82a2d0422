import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readDescription, writeOpf } from '../../src/calibre/index.ts';
import { sortOut } from '../../src/folders/index.ts';
import { inspectBook } from '../../src/index.ts';
import { bookFinder, readRows } from '../../src/spreadsheet/index.ts';
import { bookFile, calibreOpf, TINY_PNG } from '../support/index.js';

const file = (name, contents = '') => bookFile(Buffer.from(contents), name);
const described = (opf, ...others) => readDescription([file('metadata.opf', opf), ...others]);

test('every detail comes back from the package document that the export writes', async () => {
  const book = {
    title: 'Untitled <2> & "more"',
    creators: ['Inés Arce', 'Li & Sons'],
    language: 'pt-BR',
    description: 'If a < b, <b>then</b> &amp; so on.\nThe end.',
    subjects: ['Whaling, Fiction'],
    published: '1851-10-18',
    isbn: '9780306406157',
    publisher: 'Heron',
    series: 'Tides',
    seriesIndex: 0,
    contributors: ['Ann Lee (translator)', 'Bo Yu (letterer)', 'Cy'],
    titleSort: 'more',
    authorSort: 'Arce, Inés & Li',
  };
  assert.deepEqual((await described(writeOpf('1', book))).details, book);
});

test('what Calibre lacks is cleared, but its placeholders and another program’s gaps are left to the file', async () => {
  const { details } = await described(
    calibreOpf(1, { title: 'Unknown', creators: ['Unknown'], authorSort: 'Unknown' }),
  );
  assert.deepEqual(details, {
    description: null,
    subjects: [],
    published: null,
    isbn: null,
    publisher: null,
    series: null,
    seriesIndex: null,
  });
  assert.deepEqual((await described('<metadata><dc:title>Tide</dc:title></metadata>')).details, {
    title: 'Tide',
  });
});

test('Calibre’s dates are the days that it shows', async () => {
  const days = {
    '2018-12-31T23:00:00+00:00': '2019-01-01',
    '2019-01-01T08:00:00+00:00': '2019-01-01',
    '2019-01-01T21:14:07+00:00': '2019-01-01',
    '0101-01-01T00:00:00+00:00': null,
    '0100-12-31T23:00:00+00:00': null,
    '2026-05-05T10:18:21+00:00': null,
  };
  for (const [date, day] of Object.entries(days)) {
    const fields = `<dc:date>${date}</dc:date><meta name="calibre:timestamp" content="2026-05-05T10:18:22+00:00"/>`;
    const opf = calibreOpf(1, { title: 'Tide' }).replace('</metadata>', `${fields}$&`);
    assert.equal((await described(opf)).details.published, day, date);
  }
});

test('a damaged sidecar says nothing, with a warning', async () => {
  const { warnings, ...rest } = await described(
    calibreOpf(1, { title: 'Tide' }).slice(0, 400),
    file('cover.jpg'),
  );
  assert.deepEqual(rest, { details: {} });
  assert.match(warnings.join(), /^metadata.opf was left out.*,cover.jpg was left out/);
});

test('a row of Calibre’s catalogue finds its folder by whichever columns were saved', async () => {
  const opf = calibreOpf(2, { title: 'Ebb', creators: ['Ann'], description: 'A fine tale.' });
  const find = await bookFinder(
    sortOut([
      file('L/Ann/Tide (1)/Tide - Ann.epub'),
      file('L/Ann/Ebb (2)/Ebb - Ann.epub'),
      file('L/Ann/Ebb (2)/metadata.opf', opf),
      file('L/Bo/Tide (3)/Tide - Bo.pdf'),
    ]).titles,
  );
  const found = async (csv) => {
    const [{ calibre, details }] = (await readRows(file('a.csv', csv))).rows;
    const { title, said } = find(calibre, details);
    return { name: title.files[0].name, ...said, warnings: [...said.warnings, ...calibre.warnings] };
  };
  const { uuid } = await described(opf);
  assert.match((await found(`title,uuid\nRenamed,${uuid}`)).name, /Ebb/);
  assert.match((await found('title,cover\nX,D:\\Books (2020)\\Bo\\Tide (3)\\cover.jpg')).name, /Bo/);
  assert.match((await found('title,id\nX,1')).name, /Tide - Ann/);
  await assert.rejects(found('title,formats\nTide,epub'), /Both "L\/Ann\/Tide \(1\)" and/);
  await assert.rejects(found('title,id,uuid\nEbb,2,of-another-library'), /no file for “Ebb”/);

  const tags = Array.from({ length: 51 }, (_, index) => `Tag ${index}`);
  const { details, warnings } = await found(
    `title,formats,comments,isbn,tags\nEbb,"epub, pdf",A **fine** tale.,123,"${tags.join(', ')}"`,
  );
  assert.deepEqual(details, {
    title: 'Ebb',
    description: 'A fine tale.',
    subjects: tags.slice(0, 50),
    isbn: null,
  });
  assert.match(warnings.join(), /lists a PDF.*50 subjects.*ISBN "123"/);
  await assert.rejects(bookFinder([]), { code: 'NOT_FOUND' });
});

test('a Kindle file gives its details and cover, and any other download its name', async () => {
  const number = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const field = (type, value) => [number(type), number(8 + value.length), value];
  const header = Buffer.alloc(128);
  header.writeUInt32BE(112, 20);
  header.writeUInt32BE(1, 108);
  const fields = [
    ...field(503, Buffer.from('Ébb')),
    ...field(100, Buffer.from('Ann')),
    ...field(201, number(0)),
  ];
  const first = Buffer.concat([header, Buffer.from('EXTH'), number(0), number(3), ...fields]);
  const starts = [102, 102 + first.length, 102 + first.length + TINY_PNG.length];
  const list = starts.flatMap((start) => [number(start), number(0)]);
  const bytes = Buffer.concat([Buffer.from('BOOKMOBI'.padStart(68).padEnd(78)), ...list, first, TINY_PNG]);

  const { format, details, cover } = await inspectBook(bookFile(bytes, 'x.azw3'));
  assert.deepEqual(
    [format, details.title, details.creators, cover.mediaType],
    ['AZW3', 'Ébb', ['Ann'], 'image/png'],
  );
  for (let size = 1; size < starts[1]; size++)
    assert.equal((await inspectBook(bookFile(bytes.subarray(0, size), 'Tide.mobi'))).details.title, 'Tide');
  await assert.rejects(inspectBook(file('a.txt', 'Text')), /not a book/);
  assert.equal((await inspectBook(file('a.txt', 'Text'), { isPart: true })).format, 'TXT');
});

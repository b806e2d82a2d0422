import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { readRows } from '../../src/spreadsheet/rows.ts';
import { bookFile } from '../support/make-epub.js';
import { withoutPublicBooks } from '../support/public-books.js';

const read = (csv) => readRows(bookFile(Buffer.from(csv)));
const detailsIn = async (csv) =>
  (await read(csv)).rows.map(({ file, details, error }) => ({ file, ...details, ...error }));
const oneCell = async (column, cell) =>
  (
    await detailsIn(
      stringify([
        ['file', column],
        ['a.epub', cell],
      ]),
    )
  )[0];

const SAMPLE = `file,title,authors,language,published,isbn,subjects,description
ferns.epub,"Ferns; or, ""Green"" Things",Ann Moss & Root && Branch,en,1851-10-18,978-0-306-40615-7,Plants; Shade,"One.

Two | three."
été.pdf,Un été,,fr,2010-09-05,,,
森.epub,森の本,,,1906,,小説,
`;

test('a row gives its details, and an empty cell gives none', async () => {
  assert.deepEqual(await detailsIn(SAMPLE), [
    {
      file: 'ferns.epub',
      title: 'Ferns; or, "Green" Things',
      creators: ['Ann Moss', 'Root & Branch'],
      language: 'en',
      published: '1851-10-18',
      isbn: '9780306406157',
      subjects: ['Plants', 'Shade'],
      description: 'One.\nTwo | three.',
    },
    { file: 'été.pdf', title: 'Un été', language: 'fr', published: '2010-09-05' },
    { file: '森.epub', title: '森の本', published: '1906', subjects: ['小説'] },
  ]);
});

const saved = (options) => (csv) => stringify(parse(csv), options);
const edited = (edit) => (csv) => stringify(edit(parse(csv)));
const dated = (spell) => (csv) =>
  csv.replace(/(\d{4})-(\d\d)-(\d\d)(?=,)/g, (_, y, m, d) => stringify([[spell(y, m, d)]]).trim());
const monthName = (month, style) => new Date(2000, month - 1).toLocaleDateString('en', { month: style });

const VARIANTS = {
  semicolons: saved({ delimiter: ';' }),
  tabs: saved({ delimiter: '\t' }),
  bars: saved({ delimiter: '|' }),
  'every cell quoted': saved({ quoted: true, quoted_empty: true }),
  'spaces after commas': saved({ delimiter: ', ', quoted_match: ',' }),
  'Excel’s "CSV UTF-8"': saved({ bom: true, record_delimiter: 'windows', quoted_match: '\n' }),
  'Excel’s "Unicode Text"': (csv) => Buffer.from(`\ufeff${saved({ delimiter: '\t' })(csv)}`, 'utf16le'),
  'a line that names the separator': (csv) => `sep=;\n${saved({ delimiter: ';' })(csv)}`,
  'old Mac line ends': (csv) => csv.replaceAll('\n', '\r'),
  'a header in capitals': (csv) => csv.replace(/.*/, (header) => header.toUpperCase()),
  'other names for columns': (csv) => csv.replace('file', 'File name').replace('authors', 'Author(s)'),
  'languages in capitals or by name': (csv) => csv.replace(',en,', ',EN,').replace(',fr,', ',French,'),
  'a title row': (csv) => `Our "best" books, by file; 12" shelf\n\n${csv}`,
  'empty rows': edited((rows) => rows.flatMap((row) => [row, [''], ['  '], row.map(() => '')])),
  'a header that is repeated': edited(([header, ...rows]) => rows.flatMap((row) => [header, row])),
  'columns in reverse': edited((rows) => rows.map((row) => row.toReversed())),
  'an empty column': edited((rows) => rows.map((row) => [...row, ''])),
  'dates like 18/10/1851': dated((y, m, d) => `${d}/${m}/${y}`),
  'dates like 10/18/1851': dated((y, m, d) => `${Number(m)}/${Number(d)}/${y}`),
  'dates like 18.10.1851': dated((y, m, d) => `${d}.${m}.${y}`),
  'dates like 1851/10/18 00:00': dated((y, m, d) => `${y}/${m}/${d} 00:00`),
  'dates like 18-Oct-1851': dated((y, m, d) => `${d}-${monthName(m, 'short')}-${y}`),
  'dates like October 18, 1851': dated((y, m, d) => `${monthName(m, 'long')} ${d}, ${y}`),
};

function readsAlike(load) {
  for (const [name, vary] of Object.entries(VARIANTS)) {
    test(name, async () => {
      const csv = load();
      const clean = await detailsIn(csv);
      assert.ok(clean.every(({ title }) => title));
      assert.notEqual(String(vary(csv)), csv);
      assert.deepEqual(await detailsIn(vary(csv)), clean);
    });
  }
}

describe('our sample reads alike with', () => readsAlike(() => SAMPLE));
describe('the public sample reads alike with', { skip: withoutPublicBooks }, () =>
  readsAlike(() =>
    readFileSync(new URL('../../../../../shared/data/catalogue/books.csv', import.meta.url), 'utf8'),
  ),
);

test('rows are numbered as in a spreadsheet, and unknown columns are named', async () => {
  const { rows, ignoredColumns } = await read('Stock\n\nfile,titel,description\na,A,"two\nlines"\n\nb,B\n');
  assert.deepEqual([rows.map(({ row }) => row), ignoredColumns], [[4, 6], ['titel']]);
});

test('a file that cannot be trusted is refused whole, with the cause', async () => {
  for (const [csv, message] of [
    ['', /empty/],
    ['title,authors\nFerns,Ann', /no header row with a column named "file"/],
    ['file,title\n,\n', /no rows/],
    ['file,author,authors\na,b,c', /two columns for "authors"/],
    ['Stock\nfile,title\na,A\nb,"Unclosed\nc,C', /^Row 4 has a quotation mark/],
    ['file,title\na,"Unclosed\nb,"B"', /^Row 2 has a quotation mark/],
    [Buffer.from('file,title\na,Un été', 'latin1'), /Save it as "CSV UTF-8"/],
  ]) {
    await assert.rejects(read(csv), { code: 'BAD_INPUT', message });
  }
  await assert.rejects(readRows({ size: 2 ** 26 + 1 }), { code: 'TOO_LARGE', message: /64 MiB/ });
});

test('a bad cell refuses its row, with the cause', async () => {
  for (const [column, cell, cause] of [
    ['published', '01/02/2024', /"01\/02\/2024" could have the day or the month first/],
    ['language', 'Elvish', /"Elvish" is not known/],
    ['series_index', 'two', /"two", is not understood/],
    ['series_index', '1,000', /not understood/],
    ['series_index', '-1', /from 0 to/],
    ['isbn', '9.78031E+12', /lost digits/],
    ['isbn', '306406152', /lost digits/],
    ['isbn', '9780306406158', /mistyped/],
    ['title', '???', /lost in saving/],
    ['title', 'x'.repeat(501), /title is over 500/],
    ['description', 'x'.repeat(20_000), /description is over 5,000/],
    ['authors', Array.from({ length: 51 }, (_, name) => name).join('&'), /at most 50 authors/],
  ]) {
    assert.match((await oneCell(column, cell)).message, cause);
  }
  const [wide, nameless, good] = await detailsIn('file,title\na,Ferns, and more\n,Moss\nc,Oak');
  assert.match(wide.message, /more cells than the header/);
  assert.match(nameless.message, /names no file/);
  assert.equal(good.title, 'Oak');
});

test('a column whose dates disagree on their order settles none', async () => {
  const rows = await detailsIn('file,published\na,18/10/1851\nb,10/18/1851\nc,01/02/2024');
  assert.deepEqual(
    rows.map(({ published, code }) => published ?? code),
    ['1851-10-18', '1851-10-18', 'BAD_INPUT'],
  );
});

test('a number in a series may be 0, or have a decimal comma', async () => {
  const rows = await detailsIn('file;series;series_index\na;Tides;0\nb;Tides;2,5\nc;;3');
  assert.deepEqual(
    rows.map(({ seriesIndex }) => seriesIndex),
    [0, 2.5, 3],
  );
});

test("Calibre's columns are read as it saves them", async () => {
  const csv = `file,author_sort,comments,languages,pubdate,series,series_index,tags,title_sort,#series,uuid
a,"Arce, Inés",A ferry.,"deu, eng",1851-10-18T00:53:28+00:53:28,Tides,2.5,"Sea; salt, Rivers","barco, El",Mine
b,,,,0101-01-01T00:00:00+00:00,,1.0,,,
c,,,,0100-12-31T19:00:00-05:00,,1.0,,,`;
  assert.deepEqual(await detailsIn(csv), [
    {
      file: 'a',
      authorSort: 'Arce, Inés',
      description: 'A ferry.',
      language: 'de',
      published: '1851-10-18',
      series: 'Tides',
      seriesIndex: 2.5,
      subjects: ['Sea; salt', 'Rivers'],
      titleSort: 'barco, El',
    },
    { file: 'b' },
    { file: 'c' },
  ]);
  assert.deepEqual(await detailsIn('file,tags,comments,pubdate\na,"Whales, Sperm; Sea",Private'), [
    { file: 'a', subjects: ['Whales, Sperm', 'Sea'] },
  ]);
  assert.deepEqual(await detailsIn('File;Series;Series Index;Tags\na;;1,0;Sea, Salt'), [
    { file: 'a', subjects: ['Sea', 'Salt'] },
  ]);
});

test('cells are tidied, and text stays text', async () => {
  for (const [column, cell, value] of [
    ['language', 'pt_br', 'pt-BR'],
    ['language', 'eng', 'en'],
    ['language', 'hebrew', 'he'],
    ['language', 'fre, eng', 'fr'],
    ['language', 'und', undefined],
    ['isbn', '="0306406152"', '0306406152'],
    ['title', ' Cafe\u0301\u00a0 Ferns\0', 'Café Ferns'],
    ['title', '=1+1 <b>', '=1+1 <b>'],
  ]) {
    assert.equal((await oneCell(column, cell))[column], value);
  }
});

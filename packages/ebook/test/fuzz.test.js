// Every parser that meets a book's file, its details or a catalogue.
import { fuzz } from '@rainforest/protocol/testing';
import { checkDetails, fromTexts, readDate } from '../src/details/index.ts';
import { coverFrom, inspectBook, openEpub, readContents } from '../src/index.ts';
import { finderAmong, readRows } from '../src/spreadsheet/index.ts';
import { bookFile, epubFiles, makeEpub, makeZip, TINY_PNG } from './support/make-epub.js';
import { makePdf } from './support/make-pdf.js';

fuzz(
  'dates',
  ['1851-10-18', 'October 18, 1851', '18.10.1851', '18/10/1851 12:00'],
  (text) => readDate(text, 'day'),
  1000,
);
fuzz('lists of names', ['A & B && C'], (text) => fromTexts({ creators: text }));
fuzz('languages', ['pt-BR', 'English'], (language) => checkDetails({ language }));
fuzz('ISBNs', ['978-0-306-40615-7'], (isbn) => checkDetails({ isbn }));
fuzz('paths', ['books\\Moby.epub'], finderAmong([{ path: 'all/books/moby.epub' }]));

const CSV =
  'A title\nfile;title;authors;published;isbn;language\na.epub;"A; ""B""";C & D;18/10/1851;0306406152;en\n';
fuzz('catalogues', [Buffer.from(CSV), Buffer.from(`\uFEFF${CSV}`, 'utf16le')], (csv) =>
  readRows(bookFile(csv)),
);

const SVG = Buffer.from(
  '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"><rect fill="url(#a)"/></svg>',
);
fuzz('covers', [TINY_PNG, SVG], coverFrom);
const options = { cover: TINY_PNG, description: '<p>A &amp; B</p>' };
const openWhole = async (file) => (
  await inspectBook(bookFile(file)),
  readContents(await openEpub(bookFile(file)))
);
fuzz('archives', [await makeEpub(options)], openWhole, 150);
const files = epubFiles(options);
for (const path of Object.keys(files).filter((name) => /container|\.opf$|nav|ncx/.test(name))) {
  const withText = (text) => makeZip({ ...files, [path]: text }, { level: 0 });
  fuzz(path, [files[path]], async (text) => openWhole(await withText(text)), 60);
}
fuzz(
  'PDFs',
  [makePdf({ info: '/Title (A Title) /Author (B; C)' })],
  (file) => inspectBook(bookFile(file, 'book.pdf')),
  40,
);

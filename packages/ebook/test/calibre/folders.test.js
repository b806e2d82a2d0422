import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sortOut, titlesIn } from '../../src/folders/index.ts';

const named = (...names) => names.map((name) => ({ name }));
const namesIn = (titles) =>
  titles.map(({ files, sidecars }) => [...files, ...sidecars].map(({ name }) => name.replace(/.*[/\\]/, '')));

test('a Calibre library is a title for each book folder, and every other file is named', () => {
  const book = '../.books/Ann/Tide (1)';
  const leftOver = {
    '../.books/metadata.db': /Calibre’s own/,
    '../.books/.caltrash/b/7/Old - Ann.epub': /trash/,
    '../.books/.DS_Store': /hidden/,
    [`${book}/Tide - Ann.original_epub`]: /copy that Calibre kept/,
    [`${book}/Tide - Ann.kfx`]: /not of a format/,
    [`${book}/data/maps/coast.pdf`]: /extra file/,
    '../.books/Ann/Wished for (2)/metadata.opf': /no single book/,
    '../.books/Ann/Wished for (2)/cover.jpg': /picture/,
    '../.books/notes.txt': /only as part/,
  };
  const own = ['cover.jpg', 'metadata.opf', 'Tide - Ann.azw3', 'Tide - Ann.txt', 'Tide - Ann.EPUB'];
  const { titles, leftOut } = sortOut(
    named(...own.map((name) => `${book}/${name}`), ...Object.keys(leftOver), '../.books/data/Loose.mobi'),
  );
  assert.deepEqual(namesIn(titles), [
    ['Tide - Ann.EPUB', 'Tide - Ann.azw3', 'Tide - Ann.txt', 'metadata.opf', 'cover.jpg'],
    ['Loose.mobi'],
  ]);
  assert.deepEqual(
    leftOut.map(({ file }) => file),
    Object.keys(leftOver),
  );
  for (const { file, reason } of leftOut) assert.match(reason, leftOver[file]);
});

test('files are one title by Calibre’s names or by a package document of their name, and otherwise apart', () => {
  const titlesOf = (folder, ...names) => namesIn(titlesIn(named(...names.map((name) => folder + name))));
  assert.deepEqual(titlesOf('C:\\Tide (1)\\', 'cover.jpg', 'Tide - Ann.pdf', 'Tide - Ann.epub'), [
    ['Tide - Ann.epub', 'Tide - Ann.pdf', 'cover.jpg'],
  ]);
  assert.deepEqual(titlesOf('', 'a.pdf', 'a.epub', 'a.opf', 'a.png', 'b.pdf', 'b.epub'), [
    ['a.epub', 'a.pdf', 'a.opf', 'a.png'],
    ['b.pdf'],
    ['b.epub'],
  ]);
  assert.deepEqual(titlesOf('Downloads/', 'a.epub', 'b.epub', 'metadata.opf'), [
    ['a.epub'],
    ['b.epub'],
    ['metadata.opf'],
  ]);
  assert.deepEqual(titlesOf('Tide (1)/', 'a.epub', 'Tide - Ann.epub', 'metadata.opf'), [
    ['a.epub'],
    ['Tide - Ann.epub', 'metadata.opf'],
  ]);
});

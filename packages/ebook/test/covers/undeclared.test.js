import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drawPdfCover } from '../../src/covers/index.ts';
import { inspectBook } from '../../src/index.ts';
import { bookFile, makeEpub, TINY_PNG } from '../support/make-epub.js';
import { publicBooks, withoutPublicBooks } from '../support/public-books.js';

const OTHER_PNG = Uint8Array.from([...TINY_PNG, 0]);
const PICTURE = '<img src="art.png"/>';

async function coverOf(firstPage, { files, ...options } = {}) {
  const bytes = await makeEpub({
    chapters: [
      { title: 'One', text: 'Replaced.' },
      { title: 'Two', text: 'The river was the only road.' },
    ],
    ...options,
    files: { 'OEBPS/chapter-1.xhtml': firstPage, 'OEBPS/art.png': TINY_PNG, ...files },
  });
  return (await inspectBook(bookFile(bytes))).cover?.bytes;
}

test('a first page that is a picture gives the cover', async () => {
  for (const page of [
    `<body>${PICTURE}</body>`,
    `<head><title>${'A long title. '.repeat(9)}</title><style>${'p { margin: 0 } '.repeat(9)}</style></head>${PICTURE}`,
    `<body><h1>Cover</h1>${PICTURE}</body>`,
    '<svg><image xlink:href="art.png"/></svg>',
  ]) {
    assert.deepEqual(await coverOf(page), TINY_PNG, page);
  }
});

test('a picture among text, a missing one and a page that is too large give none', async () => {
  for (const page of [
    `${PICTURE}<p>${'The river was the only road. '.repeat(2)}</p>`,
    '<img src="gone.png"/>',
    PICTURE + ' '.repeat(20_000),
  ]) {
    assert.equal(await coverOf(page), undefined);
  }
});

test('a declared cover comes first, and then a picture that is called the cover', async () => {
  assert.deepEqual(await coverOf(PICTURE, { cover: OTHER_PNG }), OTHER_PNG);
  const holding = (name) => ({
    manifest: `<item id="x" href="${name}" media-type="image/png"/>`,
    files: { [`OEBPS/${name}`]: OTHER_PNG },
  });
  assert.deepEqual(await coverOf(PICTURE, holding('images/Cover.png')), OTHER_PNG);
  assert.deepEqual(await coverOf(PICTURE, holding('back-cover.png')), TINY_PNG);
});

test('the reported books have their covers', { skip: withoutPublicBooks }, async () => {
  const books = publicBooks('reported-books/expected.json').filter(({ expected }) => expected.hasCover);
  assert.ok(books.length >= 2);
  for (const { name, load } of books) {
    const file = bookFile(load(), name);
    assert.ok(name.endsWith('.pdf') ? await drawPdfCover(file) : (await inspectBook(file)).cover, name);
  }
});

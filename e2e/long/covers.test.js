// Covers and their thumbnails, through the built command and API.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { after, before, test } from 'node:test';
import { Library } from '@rainforest/client';
import { makePdf, pdfOf, publicBooks, withoutPublicBooks } from '@rainforest/ebook/testing';
import { publicPath } from '../support/book-folders.js';
import { bookFile } from '../support/books.js';
import { person } from '../support/command.js';
import { found } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';

let server, library, founder;

before(async () => {
  server = await startLibrary();
  library = new Library(server.url);
  founder = await found(server.url, server.setupCode);
});
after(() => server.stop());

/** A small file with a large cover: its page is tiled with noise. */
function noisyPdf() {
  const stream = (entries, data) => `<< ${entries} /Length ${data.length} >>\nstream\n${data}\nendstream`;
  const tiles = Array.from(
    { length: 150 },
    (_, at) => `q 60 0 0 60 ${60 * (at % 10)} ${60 * Math.floor(at / 10)} cm /I Do Q`,
  );
  const image = '/Subtype /Image /Width 60 /Height 60 /ColorSpace /DeviceRGB /BitsPerComponent 8';
  return pdfOf([
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 900] /Contents 4 0 R /Resources << /XObject << /I 5 0 R >> >> >>',
    stream('', tiles.join('\n')),
    stream(image, randomBytes(3 * 60 * 60).toString('latin1')),
  ]);
}

async function assertHasThumbnail(id) {
  const { title, thumbnailUrl } = await library.book(id);
  const response = await fetch(server.url + thumbnailUrl);
  assert.equal(response.headers.get('content-type'), 'image/webp', title);
  assert.ok((await response.bytes()).length <= 4608, title);
}

test('PDFs get their first pages as covers, even if those outgrow one upload', async () => {
  const files = Array.from({ length: 30 }, (_, at) => bookFile(`${at}.pdf`, noisyPdf()));
  const [blank, ...added] = await founder.session.books.add([bookFile('blank.pdf', makePdf()), ...files]);
  assert.deepEqual([blank.hasCover, (await library.book(blank.id)).thumbnailUrl], [false, null]);
  assert.deepEqual(
    added.map(({ hasCover }) => hasCover),
    files.map(() => true),
  );
  await assertHasThumbnail(added.at(-1).id);
  const [again] = await founder.session.books.add(files.slice(0, 1));
  assert.deepEqual([again.duplicate, again.hasCover], [true, true]);
});

test('every public book that should have a cover has a thumbnail', { skip: withoutPublicBooks }, async () => {
  const librarian = person(() => server.url);
  await librarian.run(['recover'], { input: founder.phrase });
  const paths = ['books', 'reported-books'].flatMap((folder) =>
    publicBooks(`${folder}/expected.json`)
      .filter(({ expected }) => expected.hasCover)
      .map(({ name }) => publicPath(`${folder}/${name}`)),
  );
  const added = await librarian.run(['add', ...paths]);
  assert.deepEqual(
    added.map(({ hasCover }) => hasCover),
    paths.map(() => true),
  );
  for (const { id } of added) await assertHasThumbnail(id);
});

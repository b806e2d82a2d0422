import assert from 'node:assert/strict';
import { test } from 'node:test';
import { RainforestError } from '@rainforest/protocol/errors';
import { decode } from 'jpeg-js';
import { drawPdfCover } from '../../src/covers/index.ts';
import { drawFirstPage } from '../../src/covers/pdf-cover.ts';
import { MIB } from '../../src/index.ts';
import { bookFile } from '../support/make-epub.js';
import { makePdf, pdfOf } from '../support/make-pdf.js';

const RED_TOP = '1 0 0 rg 0 150 200 150 re f';
const stream = (data, entries = '') => `<< ${entries} /Length ${data.length} >>\nstream\n${data}\nendstream`;

/** The objects in `more` are numbered from 6. */
const pdf = (drawing, { page = '', padding = 0, more = [] } = {}) =>
  pdfOf([
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 /MediaBox [0 0 200 300] >>',
    `<< /Type /Page /Parent 2 0 R /Contents 5 0 R ${page} >>`,
    stream('x'.repeat(padding)),
    stream(drawing),
    ...more,
  ]);

const draw = (file) => drawFirstPage(file, Infinity);

/** Its size, and the colours near its top left and bottom right corners. */
function looksOf(bytes) {
  const { width, height, data } = decode(bytes);
  const colourAt = (pixel) =>
    [...data.subarray(4 * pixel, 4 * pixel + 3)].map((value) => value >> 7).join('');
  const inset = 10 * width + 10;
  return [width, height, colourAt(inset), colourAt(width * height - inset)];
}

test('a PDF’s first page is its cover, on white', async () => {
  const cover = await drawPdfCover(bookFile(pdf(RED_TOP)));
  assert.equal(cover.mediaType, 'image/jpeg');
  assert.deepEqual(looksOf(cover.bytes), [600, 900, '100', '111']);
});

test('the page is turned and cropped as it says, and its stated size does not matter', async () => {
  const looks = async (page, drawing = RED_TOP) => looksOf(await draw(bookFile(pdf(drawing, { page }))));
  assert.deepEqual(await looks('/Rotate 90'), [600, 400, '111', '100']);
  assert.deepEqual(await looks('/CropBox [0 200 100 300]'), [600, 600, '100', '100']);
  assert.deepEqual(await looks('/MediaBox [0 0 200000 300000]', `1000 0 0 1000 0 0 cm ${RED_TOP}`), [
    600,
    900,
    '100',
    '111',
  ]);
});

test('text is drawn although its font is not embedded', async () => {
  const page = '/Resources << /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Times-Roman >> >> >>';
  assert.ok(await draw(bookFile(pdf('BT /F 24 Tf 20 200 Td (Ferns) Tj ET', { page }))));
});

test('only what the page needs is read, unless the index is broken', async () => {
  const bytes = pdf(RED_TOP, { padding: 4 * MIB });
  const file = bookFile(bytes);
  const cover = await draw(file);
  assert.ok(file.bytesRead < MIB / 8, `read ${file.bytesRead} bytes`);
  const broken = Buffer.from(bytes.toString('latin1').replace(/startxref\n\d+/, 'startxref\n7'), 'latin1');
  assert.deepEqual(await draw(bookFile(broken)), cover);
});

test('a page that is blank or takes too long leaves the book without a cover', async () => {
  assert.equal(await drawPdfCover(bookFile(makePdf())), null);
  assert.equal(await drawFirstPage(bookFile(pdf(RED_TOP)), Date.now() - 1), null);

  // Each form draws the next ten times, and the last holds a long path.
  const uses = (number) => `/Resources << /XObject << /X ${number} 0 R >> >>`;
  const form = '/Subtype /Form /BBox [0 0 200 300]';
  const more = Array.from({ length: 9 }, (_, at) => stream('/X Do '.repeat(10), `${form} ${uses(at + 7)}`));
  more.push(stream('0 0 9 9 re '.repeat(1000) + 'f', form));
  assert.equal(await drawFirstPage(bookFile(pdf('/X Do', { page: uses(6), more })), Date.now() + 300), null);
  assert.ok(await draw(bookFile(pdf(RED_TOP))), 'the next file is drawn as ever');
});

test('a file that cannot be read is an error, and not a book without a cover', async () => {
  const failure = new RainforestError('UNAVAILABLE', 'The disk went away.');
  await assert.rejects(drawPdfCover({ size: MIB, read: () => Promise.reject(failure) }), failure);
  assert.ok(await drawPdfCover(bookFile(pdf(RED_TOP))));
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspectBook } from '../../src/formats/inspect.ts';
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
  };
  const details = await detailsOf({ ...stated, identifier: 'urn:isbn:978-0-306-40615-7' }, 'book.pdf');
  assert.deepEqual(details, { ...stated, isbn: '9780306406157' });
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
    language: 'x'.repeat(50),
    description: 'y'.repeat(6000),
  });
  assert.equal(details.title, `[1mA B ${'🌳'.repeat(493)}`);
  assert.deepEqual(
    details.creators.map((name) => name.length),
    Array(50).fill(200),
  );
  assert.deepEqual(
    [details.subjects, details.language.length, details.description.length],
    [['Same'], 35, 5000],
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

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { makePdf } from '@rainforest/ebook/testing';
import { expect, makeEpub, test, TINY_PNG } from './fixtures.js';

const IDENTIFIER = 'urn:uuid:0f0e0d0c-0b0a-4908-8706-050403020100';

for (const [scheme, algorithm, key, length] of [
  ['IDPF', 'http://www.idpf.org/2008/embedding', createHash('sha1').update(IDENTIFIER).digest(), 1040],
  ['Adobe', 'http://ns.adobe.com/pdf/enc#RC', Buffer.from('0f0e0d0c0b0a49088706050403020100', 'hex'), 1024],
]) {
  test(`a font obfuscated in the ${scheme} way is shown`, async ({ reader }) => {
    const font = '@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2';
    const obfuscated = readFileSync(new URL(import.meta.resolve(font))).map((byte, index) =>
      index < length ? byte ^ key[index % key.length] : byte,
    );
    const head = '<style>@font-face { font-family: Own; src: url(own.woff2) } p { font-family: Own }</style>';
    await reader.open(
      await makeEpub({
        identifier: IDENTIFIER,
        chapters: [{ title: 'One', text: 'Text.', head }],
        files: {
          'OEBPS/own.woff2': obfuscated,
          'META-INF/encryption.xml': `<encryption><EncryptedData>
          <EncryptionMethod Algorithm="${algorithm}"/>
          <CipherData><CipherReference URI="OEBPS/own.woff2"/></CipherData></EncryptedData></encryption>`,
        },
      }),
    );
    const statusOfOwn = () => [...document.fonts].find(({ family }) => family === 'Own').status;
    expect(await reader.frame.locator('body').evaluate(statusOfOwn)).toBe('loaded');
  });
}

test('a sloppy chapter shows its text, styles and pictures', async ({ reader }) => {
  const chapter = `<html><head><title/><link rel=stylesheet href="..\\Styles\\A.CSS"></head>
    <body><p id="title">Caf\xe9 &amp; bar&nbsp;&mdash; R&D<img src="Images/a%20b.PNG"><p>Unclosed`;
  const files = {
    'OEBPS/chapter-1.xhtml': Buffer.from(chapter, 'latin1'),
    'styles/a.css': '@import "b.css"; @import "a.css";',
    'styles/b.css': '#title { font-style: italic }',
    'OEBPS/images/a b.png': TINY_PNG,
  };
  await reader.open(await makeEpub({ files }));
  await expect(reader.frame.getByText('Café & bar — R&D')).toHaveCSS('font-style', 'italic');
  await expect(reader.frame.getByText('Unclosed')).toBeInViewport();
  await expect(reader.frame.locator('img')).toHaveJSProperty('naturalWidth', 1);
});

test('namespaces are kept for style sheets, and prefixed MathML shows with its brackets', async ({
  reader,
}) => {
  const head =
    '<style>@namespace e url(http://www.idpf.org/2007/ops); [e|type~="z:verse"] { font-style: italic }</style>';
  const html = `<p epub:type="z:verse">A&nbsp;verse</p>
    <m:math xmlns:m="http://www.w3.org/1998/Math/MathML"><m:mfenced><m:mi>x</m:mi><m:mi>y</m:mi></m:mfenced></m:math>`;
  await reader.open(await makeEpub({ chapters: [{ title: 'One', head, html }] }));
  await expect(reader.frame.getByText('A verse')).toHaveCSS('font-style', 'italic');
  await expect(reader.frame.locator('math')).toHaveText('(x,y)');
});

test('a picture in the spine is a page', async ({ reader }) => {
  const manifest = '<item id="plate" href="plate.png" media-type="image/png"/>';
  const files = { 'OEBPS/plate.png': TINY_PNG };
  await reader.open(await makeEpub({ chapters: [], manifest, spine: '<itemref idref="plate"/>', files }));
  await expect(reader.frame.locator('img')).toHaveJSProperty('naturalWidth', 1);
});

test('books are inspected in a worker, which loads the PDF library only for a PDF', async ({
  page,
  reader,
}) => {
  const epub = await makeEpub({ title: 'In a Worker' });
  await reader.open(epub);
  const scripts = [];
  page.context().on('request', (request) => scripts.push(request.url()));
  const inspect = (bytes) =>
    page.evaluate(
      (bytes) => {
        const worker = new Worker('/harness/inspect-worker.js', { type: 'module' });
        worker.postMessage(new File([Uint8Array.from(bytes)], 'book'));
        return new Promise(
          (resolve) => (worker.onmessage = ({ data }) => data.outcome && resolve(data.outcome)),
        );
      },
      [...bytes],
    );

  expect(await inspect(epub)).toMatchObject({ format: 'EPUB', details: { title: 'In a Worker' } });
  expect(scripts.join()).not.toContain('pdf');
  expect(await inspect(makePdf({ info: '/Title (On Paper)' }))).toMatchObject({
    details: { title: 'On Paper' },
  });
  expect(scripts.join()).toContain('pdf');
});

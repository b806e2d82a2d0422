import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { readContents } from '../../src/formats/contents.ts';
import { openEpub } from '../../src/formats/epub.ts';
import { inspectBook } from '../../src/formats/inspect.ts';
import { bookFile, epubFiles, makeEpub, makeZip, TINY_PNG } from '../support/make-epub.js';

const PACKAGE = 'OEBPS/package.opf';
const TITLE = 'Café “Noir”';

const renamed = (rename) => (files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [rename(path), content]));
const edited = (edit) => (files) => ({ ...files, [PACKAGE]: edit(files[PACKAGE]) });
const windows1252 = (text) => Buffer.from(text.replace('“', '\x93').replace('”', '\x94'), 'latin1');

const FAULTS = {
  'no mimetype or container': (files) => ({ ...files, mimetype: null, 'META-INF/container.xml': null }),
  'a container that leads nowhere': (files) => ({
    ...files,
    'META-INF/container.xml': '<rootfile full-path="x.opf">',
  }),
  'zipped inside a folder': renamed((path) => `My Book/${path}`),
  'backslashes in entry names': renamed((path) => path.replaceAll('/', '\\')),
  'entry names in another case': renamed((path) => path.toUpperCase()),
  'leftovers of macOS': (files) => ({ '__MACOSX/._a.opf': 'junk', ...files, 'META-INF/container.xml': null }),
  'percent-encoded references': edited((xml) => xml.replaceAll('href="c', 'href="%63')),
  'references to the wrong folder': edited((xml) => xml.replaceAll('href="', 'href="..\\Text\\')),
  'a spine item that leads nowhere': edited((xml) =>
    xml.replace('<itemref', '<itemref idref="gone"/><itemref'),
  ),
  'no spine': edited((xml) => xml.replace(/<spine.*<\/spine>/s, '').replace(/<item id="nav".*/, '')),
  'namespace prefixes': edited((xml) =>
    xml.replace(/<(\/?)(package|metadata|manifest|item|spine)/g, '<$1opf:$2'),
  ),
  'capitals in tags': edited((xml) => xml.replaceAll('dc:title', 'DC:Title')),
  'unclosed tags': edited((xml) => xml.replaceAll('/>', '>').replace('</dc:title>', '')),
  'unquoted attributes': edited((xml) => xml.replace(/(id|href)="(.*?)"/g, '$1=$2')),
  'undeclared entities': edited((xml) => xml.replace('é “', '&eacute;&nbsp;&ldquo;')),
  'a byte order mark and blank lines': edited((xml) => `\ufeff\n\n${xml}`),
  'UTF-16': edited((xml) => Buffer.from(`\ufeff${xml}`, 'utf16le')),
  'big-endian UTF-16 with no mark': edited((xml) => Buffer.from(xml, 'utf16le').swap16()),
  'a declared encoding': edited((xml) => windows1252(xml.replace('UTF-8', 'windows-1252'))),
  'Windows-1252 that claims to be UTF-8': edited(windows1252),
  'UTF-8 that claims to be Latin-1': edited((xml) => xml.replace('UTF-8', 'ISO-8859-1')),
};

describe('a book opens despite', () => {
  for (const [fault, breakFiles] of Object.entries(FAULTS)) {
    test(fault, async () => {
      const file = bookFile(await makeZip(breakFiles(epubFiles({ title: TITLE, cover: TINY_PNG }))));
      const { details, cover } = await inspectBook(file);
      assert.deepEqual(
        [details.title, details.creators, cover?.mediaType],
        [TITLE, ['A. Writer'], 'image/png'],
      );
      const { chapters } = await openEpub(file);
      assert.match(chapters.map(({ path }) => path).join(), /^[^,]*chapter-1\.xhtml$/i);
    });
  }
});

test('non-ASCII entry names are found without the UTF-8 flag, and in either Unicode form', async () => {
  const files = epubFiles({
    manifest: '<item id="c" href="%C3%A9t%C3%A9.png" properties="cover-image"/>',
    files: { ['OEBPS/été.png'.normalize('NFD')]: TINY_PNG },
  });
  assert.ok((await inspectBook(bookFile(await makeZip(files, { useUnicodeFileNames: false })))).cover);
});

test("a DTD's entities are never expanded", async () => {
  const files = edited((xml) => `<!DOCTYPE package [<!ENTITY a "aaa">]>${xml.replace('A Test', '&a;')}`)(
    epubFiles(),
  );
  assert.equal((await inspectBook(bookFile(await makeZip(files)))).details.title, '&a; Book');
});

describe('the cover', () => {
  const manifest = '<item id="art" href="img/art.jpg" media-type="image/jpeg"/>';
  const guide = '<reference type="cover" href="front.xhtml"/>';
  const svg = (content) => `<svg xmlns="http://www.w3.org/2000/svg">${content}</svg>`;
  const coverOf = async ({ files, ...options }) => {
    const bytes = await makeEpub({
      manifest,
      ...options,
      files: { 'OEBPS/img/art.jpg': TINY_PNG, ...files },
    });
    return (await inspectBook(bookFile(bytes))).cover;
  };

  for (const [way, options] of Object.entries({
    id: { metadata: '<meta name="cover" content="art"/>' },
    path: { metadata: '<meta name="cover" content="img/art.jpg"/>' },
    guide: {
      metadata: '<meta name="cover" content="gone"/>',
      guide: '<reference type="cover" href="img/art.jpg"/>',
    },
    'a page': { guide, files: { 'OEBPS/front.xhtml': '<body><img src="img/art.jpg">' } },
    'an SVG wrapper': { guide, files: { 'OEBPS/front.xhtml': svg('<image xlink:href="img/art.jpg"/>') } },
  })) {
    test(`is found by ${way}, and typed by its bytes`, async () => {
      assert.deepEqual(await coverOf(options), { bytes: TINY_PNG, mediaType: 'image/png' });
    });
  }

  test('may be an SVG only if it runs nothing and refers to nothing', async () => {
    const typeOf = async (content) =>
      (await coverOf({ guide, files: { 'OEBPS/front.xhtml': svg(content) } }))?.mediaType;
    assert.equal(await typeOf('<rect fill="url(#a)"/><use href="#b"/>'), 'image/svg+xml');
    for (const content of [
      '<script>run()</script>',
      '<rect onclick="run()"/>',
      '<image href="#a" xlink:href="//host.invalid/a.png"/>',
      '<style>@import "a.css";</style>',
      '<rect style="fill: url(a.svg#a)"/>',
      '<foreignObject/>',
    ]) {
      assert.equal(await typeOf(content), undefined, content);
    }
  });

  test('is left out if it is over 8 MiB or no picture', async () => {
    for (const cover of [Buffer.concat([TINY_PNG], 8 * 2 ** 20 + 1), Buffer.from('not a picture')]) {
      assert.equal(await coverOf({ cover }), null);
    }
  });
});

test('the contents keep their nesting, and lose entries that lead nowhere', async () => {
  const point = (label, src, inner = '') =>
    `<navPoint><navLabel><text>${label}</text></navLabel><content src="${src}"/>${inner}</navPoint>`;
  const ncx = point(
    'Part',
    '../chapter-1.xhtml',
    point('Empty', '') + point('Scene', 'chapter-1.xhtml#a%20b'),
  );
  const bytes = await makeEpub({
    files: { 'OEBPS/nav.xhtml': '<nav/>', 'OEBPS/toc.ncx': ncx + point('Gone', 'x.html') },
  });
  assert.deepEqual(await readContents(await openEpub(bookFile(bytes))), [
    { label: 'Part', depth: 0, target: { path: 'OEBPS/chapter-1.xhtml', fragment: '' } },
    { label: 'Scene', depth: 1, target: { path: 'OEBPS/chapter-1.xhtml', fragment: 'a b' } },
  ]);
});

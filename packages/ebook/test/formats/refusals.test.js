import assert from 'node:assert/strict';
import { test } from 'node:test';
import { RainforestError } from '@rainforest/protocol/errors';
import { openEpub } from '../../src/formats/epub.ts';
import { inspectBook } from '../../src/formats/inspect.ts';
import { bookFile, epubFiles, makeEpub, makeZip, TINY_PNG } from '../support/make-epub.js';
import { makePdf } from '../support/make-pdf.js';

const MIB = 2 ** 20;

const encryption = (algorithm, path) => ({
  'META-INF/encryption.xml': `<encryption><enc:EncryptedData><enc:EncryptionMethod Algorithm="${algorithm}"/>
    <enc:CipherData><enc:CipherReference URI="${path}"/></enc:CipherData></enc:EncryptedData></encryption>`,
});
const AES = 'http://www.w3.org/2001/04/xmlenc#aes256-cbc';

/** Changes the unpacked size that the archive's directory states for an entry. */
function withStatedSize(bytes, path, size) {
  const archive = Buffer.from(bytes);
  archive.writeUInt32LE(size, archive.lastIndexOf(path) - 46 + 24);
  return archive;
}

const padded = () => makeEpub({ files: { 'film.mp4': new Uint8Array(8 * MIB) } });
const lockedPdf = (filter) =>
  makePdf({
    trailer: `/ID [(a) (a)] /Encrypt << /Filter /${filter} /V 1 /R 2 /P -4 /O (${'o'.repeat(32)}) /U (${'u'.repeat(32)}) >>`,
  });

const REFUSALS = [
  ['an empty file', 'BAD_INPUT', /empty/, () => new Uint8Array()],
  ['a picture', 'BAD_INPUT', /not a book/, () => TINY_PNG],
  ['another kind of ZIP', 'BAD_INPUT', /not an EPUB/, () => makeZip({ 'word/document.xml': '<a/>' })],
  ['an EPUB with no pages', 'BAD_INPUT', /no pages/, () => makeZip({ 'a.opf': '<package/>' })],
  ['half an EPUB', 'BAD_INPUT', /cut short/, async () => (await padded()).subarray(0, 4 * MIB)],
  ['half a PDF', 'BAD_INPUT', /cut short/, () => makePdf({ padding: 8 * MIB }).subarray(0, 4 * MIB)],
  ['a PDF of nothing', 'BAD_INPUT', /damaged/, () => Buffer.from('%PDF-1.7\nnothing\n%%EOF')],
  [
    'an EPUB with DRM',
    'BAD_INPUT',
    /DRM/,
    () => makeEpub({ files: encryption(AES, 'OEBPS/chapter-1.xhtml') }),
  ],
  ["an EPUB with Kobo's DRM", 'BAD_INPUT', /DRM/, () => makeEpub({ files: { 'rights.xml': '<kdrm/>' } })],
  ['a PDF with DRM', 'BAD_INPUT', /DRM/, () => lockedPdf('EBX_HANDLER')],
  ['a PDF with a password', 'BAD_INPUT', /password/, () => lockedPdf('Standard')],
  ['a ZIP with a password', 'BAD_INPUT', /password/, () => makeZip(epubFiles(), { password: 'secret' })],
  ['an archive bomb', 'TOO_LARGE', /bomb/, () => makeEpub({ files: { 'a.txt': ' '.repeat(40 * MIB) } })],
  [
    'an entry that understates its size',
    'BAD_INPUT',
    /package\.opf" cannot be unpacked/,
    async () => withStatedSize(await makeEpub({ metadata: ' '.repeat(MIB) }), 'OEBPS/package.opf', 100),
  ],
  ['a huge package document', 'TOO_LARGE', /over 8 MiB/, () => makeEpub({ metadata: ' '.repeat(9 * MIB) })],
  ['endless nesting', 'TOO_LARGE', /nested/, () => makeEpub({ metadata: '<a>'.repeat(100_000) })],
];

for (const [kind, code, message, make] of REFUSALS) {
  test(`refuses ${kind}, having read little`, async () => {
    const file = bookFile(await make());
    await assert.rejects(inspectBook(file), { name: 'RainforestError', code, message });
    assert.ok(file.bytesRead < 1.5 * MIB, `read ${file.bytesRead} bytes`);
  });
}

test('font obfuscation is not DRM, and is undone', async () => {
  const font = Uint8Array.from({ length: 1100 }, (_, index) => index % 251);
  // Adobe's key is the UUID that identifies the book.
  const key = Buffer.from('0f0e0d0c0b0a49088706050403020100', 'hex');
  const files = {
    'OEBPS/a.otf': font.map((byte, index) => (index < 1024 ? byte ^ key[index % 16] : byte)),
    ...encryption('http://ns.adobe.com/pdf/enc#RC', 'OEBPS/a.otf'),
  };
  const epub = await openEpub(bookFile(await makeEpub({ files })));
  assert.deepEqual(await epub.read('OEBPS/a.otf', MIB), font);
});

test('a failure to read is passed on, not blamed on the book', async () => {
  const failure = new RainforestError('UNAVAILABLE', 'The disk went away.');
  for (const bytes of [await makeEpub({ cover: TINY_PNG }), makePdf({ padding: MIB })]) {
    let reads = 0;
    const failingAt = (last) => ({
      ...bookFile(bytes),
      read: (...range) => (++reads === last ? Promise.reject(failure) : bookFile(bytes).read(...range)),
    });
    await inspectBook(failingAt(Infinity));
    for (let last = reads; last > 0; last--) {
      reads = 0;
      await assert.rejects(inspectBook(failingAt(last)), failure, `read ${last}`);
    }
  }
});

test('random damage gives a book or a refusal, never a crash', async () => {
  let seed = 1;
  const below = (bound) => (seed = (seed * 48271) % 0x7fffffff) % bound;
  for (const whole of [
    await makeZip(epubFiles({ cover: TINY_PNG }), { level: 0 }),
    await makeEpub(),
    makePdf(),
  ]) {
    for (let round = 0; round < 100; round++) {
      const bytes = Uint8Array.from(whole);
      for (let hits = 0; hits < 8; hits++) bytes[below(bytes.length)] = below(256);
      await inspectBook(bookFile(bytes)).then(
        ({ details }) => assert.match(details.title, /^\P{Cc}+$/u),
        (error) => assert.ok(error instanceof RainforestError, error),
      );
    }
  }
});

test('gives up on a PDF that keeps its parser busy', async (context) => {
  context.mock.timers.enable({ apis: ['Date'] });
  const file = bookFile(makePdf({ padding: MIB }));
  const read = (...range) => {
    context.mock.timers.tick(16_000);
    return file.read(...range);
  };
  await assert.rejects(inspectBook({ ...file, read }), { code: 'TOO_LARGE', message: /over 15 seconds/ });
});

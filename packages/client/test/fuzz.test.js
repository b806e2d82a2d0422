// Every parser of the SDK that meets what a person, a file or a server gives it.
import { create, toBinary } from '@bufbuild/protobuf';
import { coverFrom, inspectBook, openEpub, readContents } from '@rainforest/ebook';
import { checkDetails, readDate, splitList } from '@rainforest/ebook/details';
import { finderAmong, readRows } from '@rainforest/ebook/spreadsheet';
import { BookSchema, KeyringSchema } from '@rainforest/protocol/messages';
import { searchWords } from '@rainforest/protocol/search-words';
import { apiKeySigner, makeApiKey } from '@rainforest/protocol/services';
import {
  decodeArchivedBook,
  decodeKeyring,
  decryptBody,
  encodeArchivedBook,
  encryptBody,
} from '@rainforest/protocol/stored';
import { readPrivateKey, readPublicKey } from '@rainforest/toolkit/key-files';
import { bookFile, epubFiles, makeEpub, makeZip, TINY_PNG } from '../../ebook/test/support/make-epub.js';
import { makePdf } from '../../ebook/test/support/make-pdf.js';
import { fuzz } from '../../protocol/test/support/fuzz.js';
import { parseInvitation } from '../src/accounts/invitation.ts';
import { phraseOf, seedOf } from '../src/accounts/phrase.ts';
import { createVault, loadVault, pinnedLibrary } from '../src/accounts/vault.ts';
import { parseAmount } from '../src/billing/money.ts';
import { toolkit } from '../src/index.ts';
import { pack, unpack } from '../src/reading/packing.ts';
import { formatCode, parseCode } from '../src/typed-code.ts';

const bytes = (length) => Uint8Array.from({ length }, (_, at) => at);

for (const currency of ['USD', 'JPY', 'KWD'])
  fuzz(`amounts in ${currency}`, ['1234567', '12'], (text) => parseAmount(text, currency));
fuzz('amounts with decimals', ['$1,234.56', '9,99', '1 000.5'], (text) => parseAmount(text, 'USD'));
fuzz(
  'dates',
  ['1851-10-18', 'October 18, 1851', '18.10.1851', '18/10/1851 12:00'],
  (text) => readDate(text, 'day'),
  1000,
);
fuzz('lists of names', ['A & B && C'], (text) => splitList('creators', text));
fuzz('languages', ['pt-BR', 'English'], (language) => checkDetails({ language }));
fuzz('ISBNs', ['978-0-306-40615-7'], (isbn) => checkDetails({ isbn }));
fuzz('searches', ['Moby-Dick 吾輩 أَلْف'], searchWords);
fuzz('paths', ['books\\Moby.epub'], finderAmong([{ path: 'all/books/moby.epub' }]));
fuzz('phrases', [phraseOf(bytes(32))], seedOf);
fuzz('gift codes', [formatCode('gift code', bytes(18))], (text) => parseCode('gift code', text));
fuzz('invitations', [formatCode('invitation', bytes(18))], parseInvitation);
fuzz('API keys', [makeApiKey(bytes(32), bytes(32))], (key) => apiKeySigner(key, bytes(32)), 100);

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
  fuzz(path, [files[path]], async (text) => openWhole(await makeZip({ ...files, [path]: text })), 60);
}
fuzz(
  'PDFs',
  [makePdf({ info: '/Title (A Title) /Author (B; C)' })],
  (file) => inspectBook(bookFile(file, 'book.pdf')),
  40,
);

const label = { libraryId: 'library', bookId: 'book', size: 40 };
const body = Buffer.concat(await Array.fromAsync(encryptBody(bytes(32), label, bookFile(bytes(40)))));
fuzz('bodies', [body], async (stored) =>
  (await decryptBody(bytes(32), label, async (start, end) => stored.subarray(start, end))).read(0, 40),
);
const record = create(BookSchema, {
  id: 'ab'.repeat(16),
  blob: bytes(32),
  details: { title: 'A' },
  archivedKey: { wrappedKey: bytes(61) },
});
fuzz('archived books', [encodeArchivedBook(record)], decodeArchivedBook);
fuzz(
  'keyrings',
  [toBinary(KeyringSchema, create(KeyringSchema, { version: 1, libraryId: 'library', parcels: [{}] }))],
  decodeKeyring,
);
fuzz('boxes', [await pack(new Map([['position/book', []]]))], unpack);
const vault = await createVault(
  bytes(32),
  'a passphrase',
  { id: 'library', fingerprint: 'f', requestKey: bytes(32) },
  { account: '1', name: 'A' },
);
fuzz('vaults', [JSON.stringify(vault)], async (text) =>
  pinnedLibrary(await loadVault({ get: async () => text })),
);

const { privateKey, publicKey } = await toolkit.keygen('ML-DSA-44');
fuzz('private keys', [privateKey], (text) => readPrivateKey('key', text));
fuzz('public keys', [publicKey], (text) => readPublicKey('key', text));
const STATEMENTS = [
  { kind: 'lwe', label: 'a', modulus: 97, secretBound: 2, errorBound: 1, matrix: [[10, 20]], target: [1] },
  {
    kind: 'r1cs',
    label: 'a',
    modulus: 701,
    inputs: { y: 49 },
    private: ['x'],
    constraints: [{ a: { x: 1 }, b: { x: 1 }, c: { y: 1 } }],
  },
];
fuzz(
  'statements',
  STATEMENTS.map((statement) => JSON.stringify(statement)),
  async (text) => toolkit.hashStatement(await new Response(text).json().catch(() => null)),
  3000,
);
fuzz('claims', [(await toolkit.prove(STATEMENTS[1], { x: 7 })).claim], toolkit.verifyClaim, 60);

// Every parser of a stored format, a search or an API key.
import { create, toBinary } from '@bufbuild/protobuf';
import { BookSchema, KeyringSchema } from '../src/messages.ts';
import { searchWords } from '../src/search-words.ts';
import { apiKeySigner, makeApiKey } from '../src/services/index.ts';
import {
  decodeArchivedBook,
  decodeKeyring,
  decryptBody,
  encodeArchivedBook,
  encryptBody,
} from '../src/stored/index.ts';
import { fuzz } from './support/fuzz.js';

const bytes = (length) => Uint8Array.from({ length }, (_, at) => at);

fuzz('searches', ['Moby-Dick 吾輩 أَلْف'], searchWords);
fuzz('API keys', [makeApiKey(bytes(32), bytes(32))], (key) => apiKeySigner(key, bytes(32)), 100);

const label = { libraryId: 'library', bookId: 'book', size: 40 };
const book = { size: 40, read: async (at, length) => bytes(40).slice(at, at + length) };
const body = Buffer.concat(await Array.fromAsync(encryptBody(bytes(32), label, book)));
fuzz('bodies', [body], async (stored) =>
  (await decryptBody(bytes(32), label, async (start, end) => stored.subarray(start, end))).read(0, 40),
);
const record = create(BookSchema, {
  id: 'ab'.repeat(16),
  details: { title: 'A' },
  files: [{ id: 'ab'.repeat(16), blob: bytes(32), archivedKey: { wrappedKey: bytes(61) } }],
});
fuzz('archived books', [encodeArchivedBook(record)], decodeArchivedBook);
fuzz(
  'keyrings',
  [toBinary(KeyringSchema, create(KeyringSchema, { version: 1, libraryId: 'library', parcels: [{}] }))],
  decodeKeyring,
);

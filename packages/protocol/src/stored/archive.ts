// What the store keeps so that books open with no ledger. docs/specifications/formats.md specifies it.
import { create, type DescMessage, fromBinary, type MessageShape, toBinary } from '@bufbuild/protobuf';
import { type ByteSource, fields } from '../bytes.ts';
import { ignoring, RainforestError } from '../errors.ts';
import {
  ArchivedBookSchema,
  ArchivedFileSchema,
  type Keyring,
  KeyringSchema,
} from '../gen/rainforest/library/v1/archive_pb.ts';
import type { Book, TitleFile } from '../gen/rainforest/library/v1/books_pb.ts';
import { KEY_SIZE, unwrap } from '../symmetric.ts';
import { decryptBody, type FetchRange } from './body.ts';
import { type OpeningKeys, openParcel } from './parcel.ts';

const BOOK_VERSION = 2;
const KEYRING_VERSION = 1;
const ID = /^[0-9a-f]{32}$/;

export function encodeArchivedBook(book: Book): Uint8Array {
  return toBinary(ArchivedBookSchema, create(ArchivedBookSchema, { version: BOOK_VERSION, book }));
}

export function decodeArchivedBook(bytes: Uint8Array): Book {
  const what = 'The archive’s record of this book';
  const { version, book } = decode(ArchivedBookSchema, BOOK_VERSION, bytes, what);
  // A record of version 1 is a title and its one file at once.
  const { file } = version === 1 ? decode(ArchivedFileSchema, version, bytes, what) : {};
  if (book && file)
    book.files = [{ ...file, contentId: file.id, crowdAuthor: book.details?.creators[0] ?? '' }];
  if (book && ID.test(book.id) && book.files.length > 0 && book.files.every(isWhole)) return book;
  throw unreadable(what);
}

const isWhole = ({ id, archivedKey, blob }: TitleFile): boolean =>
  archivedKey !== undefined && ID.test(id) && blob.length === 32;

export function decodeKeyring(bytes: Uint8Array): Keyring {
  return decode(KeyringSchema, KEYRING_VERSION, bytes, 'The archive’s keyring');
}

function decode<Schema extends DescMessage>(
  schema: Schema,
  newest: number,
  bytes: Uint8Array,
  what: string,
): MessageShape<Schema> {
  let message: MessageShape<Schema>;
  try {
    message = fromBinary(schema, bytes, { readUnknownFields: false });
  } catch {
    throw unreadable(what);
  }
  const { version } = message as { version?: number };
  if (!version) throw unreadable(what);
  if (version <= newest) return message;
  throw new RainforestError(
    'DAMAGED',
    `${what} has format ${version}, and this build reads format ${newest}. Use a newer Rainforest.`,
  );
}

const unreadable = (what: string): RainforestError =>
  new RainforestError('DAMAGED', `${what} is missing or damaged.`);

/** Opens archived files for one librarian. */
export type ArchiveReader = (file: TitleFile, fetchRange: FetchRange) => Promise<ByteSource>;

/** Undefined unless one of the keyrings has a parcel for one of these keys. */
export async function openKeyrings(
  people: OpeningKeys[],
  keyrings: Keyring[],
): Promise<ArchiveReader | undefined> {
  const opened = await Promise.all(
    keyrings.flatMap(({ libraryId, parcels }) =>
      parcels.flatMap((parcel) =>
        people.map((keys) =>
          openParcel(keys, { libraryId, purpose: 'archive-keys' }, parcel).catch(ignoring('DAMAGED')),
        ),
      ),
    ),
  );
  const keyLists = opened.filter((keys) => keys !== undefined);
  const libraryId = keyrings[0]?.libraryId;
  if (keyLists.length === 0 || !libraryId) return undefined;
  return async ({ contentId, size, archivedKey }, fetchRange) => {
    const { epoch = 0, wrappedKey = new Uint8Array() } = archivedKey ?? {};
    // A ledger that was restored may have begun the same epoch again, with another key.
    const [first, ...others] = keyLists
      .map((keys) => keys.subarray(epoch * KEY_SIZE, (epoch + 1) * KEY_SIZE))
      .filter((key) => key.length === KEY_SIZE);
    if (!first) throw new RainforestError('FORBIDDEN', 'This book was added after these keys were shut out.');
    const context = fields('rainforest-archived-key-v1', libraryId, contentId);
    const openWith = (key: Uint8Array): ReturnType<typeof unwrap> =>
      unwrap(key, context, wrappedKey, 'The book’s archived key');
    const bookKey = await others.reduce((tried, key) => tried.catch(() => openWith(key)), openWith(first));
    return decryptBody(bookKey, { libraryId, bookId: contentId, size: Number(size) }, fetchRange).finally(
      () => bookKey.fill(0),
    );
  };
}

// Each field of schema.graphql, as a call of the SDK.
import { type BookFile, type BookFormat, RainforestError, type Session } from '@rainforest/client';
import { type Optional, writing } from './call.ts';
import { memberFields, withRoleNames } from './member-fields.ts';
import { moneyFields } from './money-fields.ts';
import { bookOpener } from './open-books.ts';

export const MAX_CONTENT_BYTES = 128 * 2 ** 20;

interface Upload {
  name: string;
  content: unknown;
}

/** The SDK refuses a format that it does not know. */
interface OneFile {
  id: string;
  format: BookFormat;
}

interface Range {
  id: string;
  format: Optional<BookFormat>;
  offset: number;
  length: Optional<number>;
  openly: boolean;
  update: boolean;
}

export function contentTooLarge(advice: string): RainforestError {
  return new RainforestError('TOO_LARGE', `\`content\` may have at most 128 MiB. ${advice}`);
}

function decode(content: unknown): Buffer {
  const bytes = Buffer.from(String(content), 'base64');
  if (bytes.length > MAX_CONTENT_BYTES) throw contentTooLarge('Add larger books with `rainforest add`.');
  // Node's decoder skips what it does not know, so only a round trip shows that the text was right.
  if (bytes.toString('base64') === content) return bytes;
  throw new RainforestError('BAD_INPUT', '`content` must be a string in standard, padded base64.');
}

function fileFrom({ name, content }: Upload): BookFile {
  const bytes = decode(content);
  return {
    name,
    size: bytes.length,
    read: (at, length) => Promise.resolve(new Uint8Array(bytes.subarray(at, at + length))),
  };
}

export function resolversFor(session: Session, libraryUrl: string): object {
  const open = bookOpener(session);
  return {
    status: async () => withRoleNames(await session.status()),

    ...memberFields(session, libraryUrl),
    ...moneyFields(session),

    async get({ id, format, offset, length, ...options }: Range) {
      if (offset < 0 || (length ?? 0) < 0) {
        throw new RainforestError('BAD_INPUT', '`offset` and `length` cannot be negative.');
      }
      const book = await open(id, { ...options, format: format ?? undefined }, offset > 0);
      const wanted = Math.min(length ?? Infinity, Math.max(book.size - offset, 0));
      return {
        size: book.size,
        outdated: book.isOutdated,
        async content() {
          if (wanted > MAX_CONTENT_BYTES)
            throw contentTooLarge('Ask for ranges, with `offset` and `length`.');
          return Buffer.from(await book.read(offset, wanted)).toString('base64');
        },
      };
    },

    async add(upload: Upload) {
      const [added] = await session.books.add([fileFrom(upload)]);
      if (added && 'error' in added) throw new RainforestError(added.error.code, added.error.message);
      return added;
    },

    putFile: ({ id, ...upload }: Upload & { id: string }) => session.books.putFile(id, fileFrom(upload)),

    removeFile: ({ id, format }: OneFile) => session.books.removeFile(id, format).then(() => id),

    merge: ({ id, otherIds }: { id: string; otherIds: string[] }) =>
      session.books.merge(id, otherIds).then(() => id),

    split: ({ id, format }: OneFile) => session.books.split(id, format),

    subscribe: writing(
      async (
        wish: { months: number; maxPrice: Optional<number>; ifPaidThrough: Optional<number> },
        options,
      ) => {
        const conditions = {
          maxPrice: wish.maxPrice ?? undefined,
          ifPaidThrough: wish.ifPaidThrough ?? undefined,
        };
        return withRoleNames(await session.subscribe({ months: wish.months, ...conditions, ...options }));
      },
    ),

    rotate: writing((rotation: { sameMonth: boolean; ifDue: boolean; early: boolean }, options) =>
      session.rotate({ ...rotation, ...options }),
    ),
  };
}

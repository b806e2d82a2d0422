// Each field of schema.graphql, as a call of the SDK.
import {
  type BookFile,
  type BookFormat,
  type Member,
  RainforestError,
  type Session,
  type WriteOptions,
} from '@rainforest/client';
import type { ExecutionResult, GraphQLResolveInfo } from 'graphql';
import { bookOpener } from './open-books.ts';

export const MAX_CONTENT_BYTES = 128 * 2 ** 20;
const MAX_PAGE = 1000;

/** An argument that is left out is absent, and one that is given may be null. */
type Optional<Value> = Value | null | undefined;

/** One request to the gateway. */
export type Call = {
  /** Aborted if the caller hangs up before the answer. */
  signal: AbortSignal;
  /** The answer, once it has been written whole. It is undefined if it never was. */
  sent: Promise<ExecutionResult | undefined>;
  /** The answer that is about to be written. */
  result?: ExecutionResult;
  /** The fields that only reported what an earlier call had done. */
  repeated: { field: string; message: string }[];
};

interface Keyed {
  idempotencyKey: Optional<string>;
}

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

/** A later field's error takes the place of all the data, so an answer may say nothing of a field that succeeded. */
function tellsOf(field: string, { data, errors = [] }: ExecutionResult = {}): boolean {
  return Boolean(data?.[field]) || errors.some(({ path }) => path?.length === 1 && path[0] === field);
}

function writing<Args>(write: (args: Args, options: WriteOptions) => Promise<unknown>) {
  return (
    { idempotencyKey, ...args }: Args & Keyed,
    { signal, sent, repeated }: Call,
    { path }: GraphQLResolveInfo,
  ) =>
    write(args as Args, {
      idempotencyKey: idempotencyKey ?? undefined,
      signal,
      delivered: sent.then((answer) => tellsOf(String(path.key), answer)),
      onRepeat: (message) => repeated.push({ field: String(path.key), message }),
    });
}

export function contentTooLarge(advice: string): RainforestError {
  return new RainforestError('TOO_LARGE', `\`content\` may have at most 128 MiB. ${advice}`);
}

function withRoleNames(member: Member): object {
  return { ...member, roles: member.roles.map((role) => role.toUpperCase()) };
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

export function resolversFor(session: Session): object {
  const open = bookOpener(session);
  return {
    status: async () => withRoleNames(await session.status()),

    /** A cursor is an account number, so members who join meanwhile shift no page. */
    async members({
      search,
      first,
      after,
    }: {
      search: Optional<string>;
      first: number;
      after: Optional<string>;
    }) {
      if (first < 0 || first > MAX_PAGE) {
        throw new RainforestError('BAD_INPUT', `\`first\` must be from 0 to ${MAX_PAGE}, not ${first}.`);
      }
      const found = await session.members.search({ words: search ?? '' });
      const rest = found
        .filter(({ account }) => account > (after ?? ''))
        .sort((a, b) => a.account.localeCompare(b.account));
      const nodes = rest.slice(0, first);
      const pageInfo = { hasNextPage: rest.length > first, endCursor: nodes.at(-1)?.account ?? null };
      return { totalCount: found.length, nodes: nodes.map(withRoleNames), pageInfo };
    },

    member: async ({ account }: { account: string }) => withRoleNames(await session.members.find(account)),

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

    deposit: writing((order: { account: string; amount: number; reference: string }, options) => {
      if (!order.reference.trim()) throw new RainforestError('BAD_INPUT', '`reference` is empty.');
      // Its reference guards it, so it is finished even for a caller who has left.
      return session.treasury.deposit({ ...order, ...options, signal: undefined });
    }),

    gift: writing((order: { amount: number; count: number }, options) =>
      session.treasury.gift({ ...order, ...options }),
    ),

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

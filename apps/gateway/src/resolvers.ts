// Each field of schema.graphql, as a call of the SDK.
import { type Member, RainforestError, type Session } from '@rainforest/client';
import { type MemberQuery, searchMembers } from './members.ts';

export const MAX_CONTENT_BYTES = 128 * 2 ** 20;

/** An argument that is left out is absent, and one that is given may be null. */
type Optional<Value> = Value | null | undefined;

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

export function resolversFor(session: Session): object {
  return {
    status: async () => withRoleNames(await session.status()),

    async members(query: MemberQuery) {
      const page = searchMembers(await session.members.list(), query);
      return { ...page, nodes: page.nodes.map(withRoleNames) };
    },

    member: async ({ account }: { account: string }) => withRoleNames(await session.members.find(account)),

    async get({ id, offset, length }: { id: string; offset: number; length: Optional<number> }) {
      if (offset < 0 || (length ?? 0) < 0) {
        throw new RainforestError('BAD_INPUT', '`offset` and `length` cannot be negative.');
      }
      const book = await session.openBook(id);
      const wanted = Math.min(length ?? Infinity, Math.max(book.size - offset, 0));
      return {
        size: book.size,
        async content() {
          if (wanted > MAX_CONTENT_BYTES)
            throw contentTooLarge('Ask for ranges, with `offset` and `length`.');
          return Buffer.from(await book.read(offset, wanted)).toString('base64');
        },
      };
    },

    deposit(order: { account: string; amount: number; reference: string }) {
      if (!order.reference.trim()) throw new RainforestError('BAD_INPUT', '`reference` is empty.');
      return session.treasury.deposit(order);
    },

    gift: (order: { amount: number; count: number }) => session.treasury.gift(order),

    async add({ name, content }: { name: string; content: unknown }) {
      const bytes = decode(content);
      const read = (at: number, length: number): Promise<Uint8Array> =>
        Promise.resolve(new Uint8Array(bytes.subarray(at, at + length)));
      const [added] = await session.books.add([{ name, size: bytes.length, read }]);
      if (added && 'error' in added) throw new RainforestError(added.error.code, added.error.message);
      return added;
    },

    async subscribe(wish: { months: number; maxPrice: Optional<number>; ifPaidThrough: Optional<number> }) {
      const conditions = {
        maxPrice: wish.maxPrice ?? undefined,
        ifPaidThrough: wish.ifPaidThrough ?? undefined,
      };
      return withRoleNames(await session.subscribe({ months: wish.months, ...conditions }));
    },

    rotate: (options: { sameMonth: boolean; ifDue: boolean; early: boolean }) => session.rotate(options),
  };
}

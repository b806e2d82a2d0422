import {
  invitationLink,
  type Member,
  RainforestError,
  type Repeatable,
  type Session,
} from '@rainforest/client';
import { type Optional, writing } from './call.ts';

const MAX_PAGE = 1000;

export function withRoleNames(member: Member): object {
  return { ...member, roles: member.roles.map((role) => role.toUpperCase()) };
}

export async function memberChange(
  session: Session,
  account: string,
  write: Promise<Repeatable>,
): Promise<object> {
  const { repeated } = await write;
  return { repeated, member: () => session.members.find(account).then(withRoleNames) };
}

export function memberFields(session: Session, libraryUrl: string): object {
  return {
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

    grantMonths: writing(({ account, months }: { account: string; months: number }, options) =>
      memberChange(session, account, session.members.grantMonths(account, months, options)),
    ),

    invite: writing(
      async (order: { name: Optional<string>; memberNumber: Optional<string>; months: number }, options) => {
        const invitee = {
          name: order.name ?? '',
          memberNumber: order.memberNumber ?? '',
          months: order.months,
        };
        const invitation = await session.members.invite({ ...invitee, ...options });
        return { ...invitation, link: invitationLink(invitation.code, libraryUrl) };
      },
    ),

    invitations: async () =>
      (await session.members.invitations()).map((each) => ({ ...each, state: each.state.toUpperCase() })),

    withdrawInvitation: ({ id }: { id: string }) => session.members.withdrawInvitation(id).then(() => id),
  };
}

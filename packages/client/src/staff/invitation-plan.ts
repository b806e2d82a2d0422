// Decides what becomes of each row of a list of members. It changes nothing.
import { type Failure, RainforestError } from '@rainforest/protocol/errors';
import { fold } from '@rainforest/protocol/search-words';
import {
  checkMemberNumber,
  type Invitation,
  type ListedInvitation,
  matcherAmong,
} from '../accounts/invitation.ts';
import type { Member } from '../accounts/member.ts';
import { MAX_MONTHS, monthsInWords, subscriptionEnd } from '../billing/months.ts';
import type { Facts } from '../facts.ts';
import { foldMemberNumber } from '../ids.ts';
import type { InviteeRow } from './invitee-table.ts';

export type InvitedRow = {
  /** As a spreadsheet numbers it. */
  row: number;
  name: string;
  memberNumber: string;
  /** From the running month to the one in which her date falls. */
  months: number;
} & (
  | {
      /** `repeated` is a member already, or has an invitation. */
      outcome: 'invited' | 'repeated';
      /** Null in a dry run, and once she has joined. */
      invitation: Invitation | null;
    }
  | { outcome: 'refused'; error: Failure }
);

export interface Known {
  facts: Facts;
  /** In ISO 8601. */
  today: string;
  members: Member[];
  invitations: ListedInvitation[];
  monthsNeedApproval: boolean;
}

/** Rounds up to the end of one of the library's months, so that nobody loses a day that she has paid for. */
function monthsUntil(paidUntil: string | null, { facts, today }: Known): number {
  if (!paidUntil || paidUntil < today) return 0;
  for (let months = 1; months <= MAX_MONTHS; months++) {
    if (subscriptionEnd(facts, facts.month + months - 1).toISOString() >= paidUntil) return months;
  }
  throw new RainforestError(
    'BAD_INPUT',
    `The date ${paidUntil} is more than ${MAX_MONTHS} months away. Give an earlier one, and grant the rest once the member has joined.`,
  );
}

export function planInvitations(rows: InviteeRow[], known: Known): InvitedRow[] {
  const takeEarlier = matcherAmong<Member | ListedInvitation>([
    ...known.members.filter(({ memberNumber }) => memberNumber),
    // Once one with a number is used, the member has that number.
    ...known.invitations.filter(
      ({ state, memberNumber }) =>
        state === 'open' || state === 'held' || (state === 'used' && !memberNumber),
    ),
  ]);
  const rowOfNumber = new Map<string, number>();

  function outcomeOf(line: Pick<InvitedRow, 'row' | 'name' | 'memberNumber' | 'months'>): InvitedRow {
    const key = foldMemberNumber(line.memberNumber);
    if (checkMemberNumber(line.memberNumber)) {
      const first = rowOfNumber.get(key);
      if (first) throw new RainforestError('CONFLICT', `Row ${first} has the same member number.`);
      rowOfNumber.set(key, line.row);
    }
    const holder = takeEarlier(line);
    const listed = holder && 'state' in holder ? holder : undefined;
    if (listed && fold(listed.name) !== fold(line.name))
      throw new RainforestError('CONFLICT', 'An invitation for someone else has that member number.');
    if (listed?.state === 'held')
      throw new RainforestError('NEEDS_APPROVAL', 'This invitation needs the committee’s approval.');
    if (listed?.state === 'open' && listed.months !== line.months)
      throw new RainforestError(
        'CONFLICT',
        `An invitation with ${monthsInWords(listed.months)} is open. Withdraw it first.`,
      );
    if (holder)
      return {
        ...line,
        outcome: 'repeated',
        invitation: listed?.code ? { ...listed, code: listed.code } : null,
      };
    if (line.months > 0 && known.monthsNeedApproval)
      throw new RainforestError('NEEDS_APPROVAL', 'Giving months needs the committee’s approval.');
    return { ...line, outcome: 'invited', invitation: null };
  }

  return rows.map(({ row, name, memberNumber, paidUntil, error }) => {
    const line = { row, name, memberNumber, months: 0 };
    if (error) return { ...line, outcome: 'refused', error };
    try {
      line.months = monthsUntil(paidUntil, known);
      return outcomeOf(line);
    } catch (cause) {
      if (!(cause instanceof RainforestError)) throw cause;
      return { ...line, outcome: 'refused', error: { code: cause.code, message: cause.message } };
    }
  });
}

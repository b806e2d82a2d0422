import { fields } from '@rainforest/protocol/bytes';
import { actions, type Enclave, present } from '@rainforest/protocol/channel';
import { RainforestError } from '@rainforest/protocol/errors';
import { isoTime } from '@rainforest/protocol/iso-time';
import { Max } from '@rainforest/protocol/limits';
import * as wire from '@rainforest/protocol/messages';
import { fold } from '@rainforest/protocol/search-words';
import { derive } from '@rainforest/protocol/symmetric';
import { hex } from '@scure/base';
import type { Repeatable, WriteOptions } from '../actions/wish.ts';
import type { Actor } from '../actor.ts';
import { checkMonths } from '../billing/months.ts';
import { foldMemberNumber } from '../ids.ts';
import { allItems, cursorOf, nextOf } from '../staff/cursor.ts';
import { CODE_SECRET_SIZE, formatCode } from '../typed-code.ts';

/** Whom an invitation is for, and what it brings her. */
export interface Invitee {
  name?: string;
  memberNumber?: string;
  /** At no charge. */
  months?: number;
  /** The months begin with the one that runs now, and not when she joins. */
  fromNow?: boolean;
}

export interface Invitation {
  id: string;
  /** Admits one person. */
  code: string;
  name: string;
  memberNumber: string;
  /** What she would get if she joined now, or what she got. */
  months: number;
  expiresAt: string;
}

export interface ListedInvitation extends Omit<Invitation, 'code'> {
  /** Only while it is open. */
  code: string | null;
  /** One that is `held` waits for the committee. */
  state: 'open' | 'held' | 'used' | 'withdrawn' | 'expired';
  createdAt: string;
  /** Hers, once it is used. */
  account: string | null;
}

const STATES: Partial<Record<wire.InvitationState, ListedInvitation['state']>> = {
  [wire.InvitationState.OPEN]: 'open',
  [wire.InvitationState.HELD]: 'held',
  [wire.InvitationState.USED]: 'used',
  [wire.InvitationState.WITHDRAWN]: 'withdrawn',
};

export function checkMemberNumber(typed: string): string {
  const memberNumber = typed.normalize('NFC').trim();
  const most: number = Max.MEMBER_NUMBER_LENGTH;
  if (Array.from(memberNumber).length <= most) return memberNumber;
  throw new RainforestError('TOO_LARGE', `A member number may have at most ${most} characters.`);
}

export function checkInvitee({
  name = '',
  memberNumber = '',
  months = 0,
  fromNow = false,
}: Invitee): Required<Invitee> {
  checkMonths(months, 'An invitation', 0);
  return { name: name.trim(), memberNumber: checkMemberNumber(memberNumber), months, fromNow };
}

type Person = Pick<Invitation, 'name' | 'memberNumber'>;

/** Knows a person by her number, or by her name if she has none. The function hands each out once, so namesakes stay apart. */
export function matcherAmong<Known extends Person>(people: Known[]): (wanted: Person) => Known | undefined {
  const keyOf = ({ name, memberNumber }: Person): string =>
    memberNumber ? `number ${foldMemberNumber(memberNumber)}` : `name ${fold(name)}`;
  const byKey = new Map<string, Known[]>();
  for (const person of people.filter(({ name, memberNumber }) => name || memberNumber)) {
    const namesakes = byKey.get(keyOf(person)) ?? [];
    namesakes.push(person);
    byKey.set(keyOf(person), namesakes);
  }
  return (wanted) => byKey.get(keyOf(wanted))?.pop();
}

/** The ledger's answer to `invite` has no names. */
export function invitationFrom(
  made: wire.ListedInvitation,
  { name, code }: { name: string; code: Uint8Array },
): Invitation {
  const { id, memberNumber, months, expiresAt } = made;
  return {
    id: hex.encode(id),
    code: formatCode('invitation', code),
    name,
    memberNumber,
    months,
    expiresAt: isoTime(expiresAt),
  };
}

export function invite({ journal }: Actor, order: Invitee & WriteOptions): Promise<Invitation & Repeatable> {
  const invitee = checkInvitee(order);
  const isPersonal = invitee.name || invitee.memberNumber || invitee.months;
  const purpose = { intent: ['invite', ...(isPersonal ? [invitee] : [])], what: () => 'an invitation' };
  return journal.run(purpose, order, async (wish) => {
    const asked = {
      ...invitee,
      code: derive(wish.secret, fields('rainforest-invitation-v1'), CODE_SECRET_SIZE),
    };
    const { invitations } = await wish.write(actions.invite, { invitations: [asked] });
    return { ...invitationFrom(present(invitations[0]), asked), repeated: wish.repeated };
  });
}

export async function listInvitations(enclave: Enclave): Promise<ListedInvitation[]> {
  const listed = await allItems(async (query) => {
    const { invitations, next } = await enclave.read(actions.listInvitations, { cursor: cursorOf(query) });
    return { items: invitations, next: nextOf(next) };
  });
  return listed.map(({ id, code, name, memberNumber, months, state, createdAt, expiresAt, account }) => ({
    id: hex.encode(id),
    code: code.length > 0 ? formatCode('invitation', code) : null,
    name,
    memberNumber,
    months,
    state: STATES[state] ?? 'expired',
    createdAt: isoTime(createdAt),
    expiresAt: isoTime(expiresAt),
    account: account || null,
  }));
}

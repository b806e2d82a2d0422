import { actions, type Enclave, present } from '@rainforest/protocol/channel';
import { storedDenomination } from '@rainforest/protocol/currencies';
import * as wire from '@rainforest/protocol/messages';
import type { Actor } from '../actor.ts';
import { readFunds } from '../billing/funds.ts';
import { isoTime } from '../iso-time.ts';
import type { Facts, Member, Role, Status } from '../types.ts';
import { algorithmName } from './algorithms.ts';

const ROLES: [Role, wire.Role][] = [
  ['reader', wire.Role.READER],
  ['librarian', wire.Role.LIBRARIAN],
  ['treasurer', wire.Role.TREASURER],
];

export function toFacts(facts: wire.Facts): Facts {
  const { name, price, howToPay, invitationOnly, month, generation } = facts;
  const plans = facts.plans.map(({ months, price }) => ({ months, price }));
  const times = { foundedAt: isoTime(facts.foundedAt), dueAt: isoTime(facts.dueAt) };
  const unit = storedDenomination(facts);
  return { name, ...unit, price, plans, howToPay, invitationOnly, month, generation, ...times };
}

export function toMember(member: wire.Member): Member {
  const { account, name, roles, paidThrough, suspended, closed, joinedAt, refund } = member;
  return {
    account,
    name,
    roles: ROLES.filter(([, id]) => roles.includes(id)).map(([role]) => role),
    paidThrough,
    suspended,
    closed,
    joinedAt: isoTime(joinedAt),
    refund: refund ? { amount: refund.amount, offeredAt: isoTime(refund.offeredAt) } : null,
    algorithm: algorithmName(member.algorithm),
  };
}

export async function readFacts(enclave: Enclave): Promise<Facts> {
  return toFacts(present((await enclave.read(actions.getStatus, {})).facts));
}

export async function readStatus(actor: Actor): Promise<Status> {
  const status = await actor.enclave.read(actions.getStatus, {});
  const [member, library] = [toMember(present(status.member)), toFacts(present(status.facts))];
  return {
    ...member,
    balance: (await readFunds(actor, status)).total,
    subscribed: member.paidThrough >= library.month,
    month: library.month,
    nextMonth: status.nextMonth,
    library,
    retiredAlgorithms: status.retiredAlgorithms.map(algorithmName),
  };
}

import { actions, present } from '../actions/enclave.ts';
import type { Actor } from '../actor.ts';
import { readFunds } from '../billing/funds.ts';
import { openTreasuryKey } from '../billing/treasury.ts';
import * as wire from '../gen/rainforest/library/v1/accounts_pb.ts';
import type { Facts, Member, Role, Status } from '../types.ts';
import { sealParcel } from './parcel.ts';

const ROLES: [Role, wire.Role][] = [
  ['reader', wire.Role.READER],
  ['librarian', wire.Role.LIBRARIAN],
  ['treasurer', wire.Role.TREASURER],
];

const isoTime = (seconds: bigint): string => new Date(Number(seconds) * 1000).toISOString();

export function toFacts({ name, currency, price, month, generation, foundedAt, dueAt }: wire.Facts): Facts {
  return { name, currency, price, month, generation, foundedAt: isoTime(foundedAt), dueAt: isoTime(dueAt) };
}

function toMember({ account, name, roles, paidThrough }: wire.Member): Member {
  return {
    account,
    name,
    paidThrough,
    roles: ROLES.filter(([, id]) => roles.includes(id)).map(([role]) => role),
  };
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
  };
}

export async function findMember({ enclave }: Actor, account: string): Promise<Member> {
  return toMember(present((await enclave.read(actions.findMember, { account })).member));
}

export interface StaffRoles {
  librarian: boolean;
  treasurer: boolean;
}

export async function setRoles(actor: Actor, account: string, roles: StaffRoles): Promise<void> {
  const treasuryKey = roles.treasurer ? await treasuryKeyFor(actor, account) : undefined;
  await actor.enclave.write(actions.setRoles, { account, ...roles, treasuryKey });
}

/** Undefined if the actor is no treasurer; the enclave then says whether it was needed. */
async function treasuryKeyFor(actor: Actor, account: string): Promise<wire.Parcel | undefined> {
  const { enclave } = actor;
  const [{ member }, key] = await Promise.all([
    enclave.read(actions.findMember, { account }),
    openTreasuryKey(actor),
  ]);
  const label = { libraryId: enclave.libraryId, purpose: 'treasury-key' } as const;
  return key && sealParcel(present(member).encapsulationKey, label, key);
}

import { isoTime } from '@rainforest/protocol/iso-time';
import * as wire from '@rainforest/protocol/messages';
import { type AccountAlgorithm, algorithmName } from './algorithms.ts';

export type Role = 'reader' | 'librarian' | 'treasurer';

export interface Member {
  account: string;
  /** Empty once the account is closed. */
  name: string;
  /** In the library's own records, or empty. */
  memberNumber: string;
  roles: Role[];
  /** The last month that is paid for, or 0. */
  paidThrough: number;
  suspended: boolean;
  closed: boolean;
  joinedAt: string;
  /** Until she accepts or declines it. */
  refund: RefundOffer | null;
  algorithm: AccountAlgorithm;
}

export interface RefundOffer {
  amount: number;
  offeredAt: string;
}

const ROLES: [Role, wire.Role][] = [
  ['reader', wire.Role.READER],
  ['librarian', wire.Role.LIBRARIAN],
  ['treasurer', wire.Role.TREASURER],
];

export function toRoles(roles: wire.Role[]): Role[] {
  return ROLES.filter(([, id]) => roles.includes(id)).map(([role]) => role);
}

export function toMember(member: wire.Member): Member {
  const { account, name, memberNumber, roles, paidThrough, suspended, closed, joinedAt, refund } = member;
  return {
    account,
    name,
    memberNumber,
    roles: toRoles(roles),
    paidThrough,
    suspended,
    closed,
    joinedAt: isoTime(joinedAt),
    refund: refund ? { amount: refund.amount, offeredAt: isoTime(refund.offeredAt) } : null,
    algorithm: algorithmName(member.algorithm),
  };
}

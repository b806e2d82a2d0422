import { actions, present } from '@rainforest/protocol/channel';
import type { Actor } from '../actor.ts';
import { readFunds } from '../billing/funds.ts';
import { type Facts, toFacts } from '../facts.ts';
import { type AccountAlgorithm, algorithmName } from './algorithms.ts';
import { type Member, toMember } from './member.ts';

export interface Status extends Member {
  /** Includes deposits that no payment has needed yet. */
  balance: number;
  subscribed: boolean;
  month: number;
  /** The first month that a payment would buy now. Past `month` for a newcomer when the rest of it is free. */
  nextMonth: number;
  library: Facts;
  /** An account that signs with one of these can do nothing but leave it. */
  retiredAlgorithms: AccountAlgorithm[];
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

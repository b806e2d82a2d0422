// A crowd of members who pay at once.
import assert from 'node:assert/strict';
import type { Session } from '@rainforest/client';
import { actions } from '@rainforest/protocol/channel';
import { PRICE } from '../../e2e/support/sdk.js';
import { type Call, rateOf } from './load.ts';
import type { Target } from './sealed.ts';
import { joinAsPayer, type Payer, payments } from './writes.ts';

export const IN_FLIGHT = 100;
export const WRITES_A_LANE = 10;

export interface Savers {
  /** Payments a second, in one more round. */
  rate: () => Promise<number>;
  /** Throws unless every payment of all the rounds is on the ledger. */
  check: () => Promise<void>;
}

export const joinCrowd = (target: Target): Promise<Payer[]> =>
  Promise.all(Array.from({ length: IN_FLIGHT }, () => joinAsPayer(target)));

export async function assertPaidThrough(payers: Payer[], month: number): Promise<void> {
  for (const { enclave } of payers)
    assert.equal((await enclave.read(actions.getStatus, {})).member?.paidThrough, month);
}

/** Each has moved a deposit for that many rounds into her balance, with a first payment. */
export async function saversFor(rounds: number, target: Target, treasurer: Session): Promise<Savers> {
  const months = rounds * WRITES_A_LANE + 1;
  const payers = await joinCrowd(target);
  await Promise.all(
    payers.map(({ account }) => treasurer.treasury.deposit({ account, amount: months * PRICE })),
  );
  const pay = async (count: number): Promise<number> => {
    const lanes: Call[][] = [];
    for (const payer of payers) lanes.push(await payments(target, payer, count));
    return rateOf(lanes);
  };
  await pay(1);
  return { rate: () => pay(WRITES_A_LANE), check: () => assertPaidThrough(payers, months) };
}

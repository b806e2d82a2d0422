import { sameBytes } from '@rainforest/protocol/bytes';
import { actions, present } from '@rainforest/protocol/channel';
import type { IssueDepositRequest, IssueDepositResponse } from '@rainforest/protocol/messages';
import { damaged } from '@rainforest/protocol/symmetric';
import { hex } from '@scure/base';
import type { Purpose, WriteOptions } from '../actions/wish.ts';
import type { Actor } from '../actor.ts';
import { readFacts } from '../facts.ts';
import { proveAllowance } from './allowance.ts';
import { depositRequest, type MadeDeposit, type Payment } from './deposit-request.ts';
import { checkPositiveAmount } from './money.ts';
import { referenceTags } from './reference-tags.ts';
import { checkReference, openRecord, sealRecord } from './treasury-record.ts';
import { openTreasury, type TreasuryState, withNewestTreasury } from './treasury-state.ts';

export interface Deposit {
  deposit: string;
  account: string;
  /** The whole of it, with the price of any months. */
  amount: number;
  /** What it bought at once. */
  months: number;
  price: number;
  /** The steward recorded it. */
  byCard: boolean;
  /** It was recorded before: nothing was added, and the other fields describe the first deposit. */
  repeated: boolean;
  /** That first deposit is for another account or amount, so the one that was asked for is not recorded. */
  differs: boolean;
}

export interface DepositOrder {
  account: string;
  /** In minor units. */
  amount: number;
  /** Such as a receipt's number. The library takes each reference once, whatever its case and spacing. */
  reference?: string;
  /** Buys the most months that it covers, unless she is suspended. Only the rest goes to her balance. */
  buyMonths?: boolean;
}

/** An order that has been checked, with what its request needs. */
export interface DepositDraft extends Payment {
  treasury: TreasuryState;
}

export async function draftDeposit(actor: Actor, { amount, ...order }: DepositOrder): Promise<DepositDraft> {
  checkPositiveAmount(amount, 'A deposit');
  const reference = checkReference(order.reference);
  const treasury = await openTreasury(actor);
  const { member } = await actor.enclave.read(actions.findMember, { account: order.account });
  const { account, encapsulationKey, suspended } = present(member);
  const prices = order.buyMonths && !suspended ? await readFacts(actor.enclave) : undefined;
  return { account, amount, reference, encapsulationKey, prices, treasury };
}

export async function makeDeposit(
  actor: Actor,
  { treasury, ...payment }: DepositDraft,
  id: Uint8Array,
): Promise<MadeDeposit> {
  return depositRequest(actor, payment, id, {
    treasuryRecord: await sealRecord(treasury.key, id, payment.amount, payment.reference),
    keyEpoch: treasury.epoch,
    referenceTags: referenceTags(treasury.keys, payment.reference),
  });
}

/** Says what the ledger's answer to a request means. */
export async function depositFrom(
  { keys }: TreasuryState,
  order: Pick<Payment, 'account' | 'amount'>,
  request: IssueDepositRequest,
  result: IssueDepositResponse,
): Promise<Deposit> {
  const id = result.repeated ? result.firstId : present(request.deposit).id;
  const record = await openRecord(keys, id, result.treasuryRecord);
  if (!record) throw damaged('The deposit’s record');
  return {
    deposit: hex.encode(id),
    account: result.account,
    amount: record.amount,
    months: result.purchase?.months ?? 0,
    price: result.purchase?.price ?? 0,
    byCard: result.bySteward,
    // Each attempt seals its record afresh, so another record means that an earlier attempt counted.
    repeated: !sameBytes(result.treasuryRecord, request.treasuryRecord),
    differs: result.account !== order.account || record.amount !== order.amount,
  };
}

export async function deposit(actor: Actor, order: DepositOrder & WriteOptions): Promise<Deposit> {
  const draft = await draftDeposit(actor, order);
  const { account, amount, reference } = draft;
  const purpose: Purpose = {
    intent: ['deposit', account, amount, reference, ...(order.buyMonths ? ['buyMonths'] : [])],
    what: (money) => `the deposit of ${money(amount)} for account ${account}`,
    guardsItself: reference !== '',
  };
  return actor.journal.run(purpose, order, (wish) =>
    withNewestTreasury(actor, draft.treasury, async (treasury) => {
      const { request, ...issue } = await makeDeposit(actor, { ...draft, treasury }, wish.id);
      const allowance = await proveAllowance(actor, treasury, { issues: [issue] });
      const result = await wish.write(actions.issueDeposit, { ...request, allowance });
      return depositFrom(treasury, draft, request, result);
    }),
  );
}

import { create } from '@bufbuild/protobuf';
import { loadProofs } from '@rainforest/pq-wasm/proof';
import { actions } from '@rainforest/protocol/channel';
import { Max } from '@rainforest/protocol/limits';
import { TopUpStepSchema, type TopUpStep } from '@rainforest/protocol/messages';
import type { Wish } from '../actions/wish.ts';
import type { Actor } from '../actor.ts';
import { balanceAt, writeMemo, type Funds, type OpenBalance, type OpenDeposit } from './funds.ts';

export interface Order {
  item: string;
  price: number;
  firstMonth?: number;
}

/** Proves that the funds cover the price, which they must. */
export async function pay(
  actor: Actor,
  funds: Funds,
  order: Order,
  wish: Pick<Wish, 'write'>,
): Promise<void> {
  const { account, enclave } = actor;
  const { item, price, firstMonth } = order;
  const needed = depositsToCover(funds, price);
  let { balance } = funds;
  while (needed.length > Max.TOP_UPS_PER_REQUEST) {
    const { steps, after } = await proveTopUps(actor, balance, needed.splice(0, Max.TOP_UPS_PER_REQUEST));
    await enclave.write(actions.topUp, {
      counter: balance.counter,
      steps,
      memo: await writeMemo(actor, after),
    });
    balance = after;
  }
  const { steps: topUps, after: before } = await proveTopUps(actor, balance, needed);
  const after = await balanceAt(actor, before.counter + 1n, before.amount - price);
  const context = { channel: enclave.libraryId, account, item, counter: before.counter, price };
  const proofs = await loadProofs();
  const request = {
    counter: balance.counter,
    topUps,
    item,
    firstMonth,
    expectedPrice: price,
    commitment: proofs.commit(after),
    proof: proofs.provePay(context, before, after),
    memo: await writeMemo(actor, after),
  };
  await wish.write(actions.pay, request);
}

/** A deposit is spent only when a payment needs it, oldest first. */
function depositsToCover({ balance, deposits }: Funds, price: number): OpenDeposit[] {
  let covered = balance.amount;
  return deposits.filter(({ amount }) => {
    const needed = covered < price;
    covered += amount;
    return needed;
  });
}

export async function proveTopUps(
  actor: Actor,
  start: OpenBalance,
  deposits: OpenDeposit[],
): Promise<{ steps: TopUpStep[]; after: OpenBalance }> {
  const proofs = await loadProofs();
  const steps: TopUpStep[] = [];
  let before = start;
  for (const deposit of deposits) {
    const { counter } = before;
    const after = await balanceAt(actor, counter + 1n, before.amount + deposit.amount);
    const context = {
      channel: actor.enclave.libraryId,
      account: actor.account,
      depositId: deposit.id,
      counter,
    };
    const proof = proofs.proveTopUp(context, before, after, deposit);
    steps.push(create(TopUpStepSchema, { depositId: deposit.id, commitment: proofs.commit(after), proof }));
    before = after;
  }
  return { steps, after: before };
}

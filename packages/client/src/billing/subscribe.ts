import { create } from '@bufbuild/protobuf';
import { loadProofs } from '@rainforest/pq-wasm/proof';
import { retryConflicts } from '../actions/conflicts.ts';
import { actions, present } from '../actions/enclave.ts';
import type { Actor } from '../actor.ts';
import { RainforestError } from '../errors.ts';
import { TopUpStepSchema, type TopUpStep } from '../gen/rainforest/library/v1/billing_pb.ts';
import { balanceAt, readFunds, writeMemo, type Funds, type OpenBalance, type OpenDeposit } from './funds.ts';
import { formatAmount } from './money.ts';
import { MAX_MONTHS } from './months.ts';

/** What the enclave takes in one request. */
const MAX_TOP_UPS = 16;

export async function subscribe(actor: Actor, months: number): Promise<void> {
  if (!Number.isInteger(months) || months < 1 || months > MAX_MONTHS) {
    throw new RainforestError('BAD_INPUT', `A subscription is for 1 to ${MAX_MONTHS} months.`);
  }
  const { enclave, journal } = actor;
  await journal.run(JSON.stringify(['subscribe', months]), async (actionId, isRetry) => {
    if (isRetry && (await enclave.outcome(actions.pay, actionId))) return;
    let firstMonth = Infinity;
    await retryConflicts(async () => {
      const status = await enclave.read(actions.getStatus, {});
      const { price, currency } = present(status.facts);
      // Months that another device has bought meanwhile count towards this wish.
      const bought = Math.max(present(status.member).paidThrough - firstMonth + 1, 0);
      if (bought === 0) firstMonth = status.nextMonth;
      if (bought >= months) return;
      const order = {
        months: months - bought,
        firstMonth: status.nextMonth,
        price: (months - bought) * price,
      };
      const funds = await readFunds(actor, status);
      if (funds.total < order.price) throw shortOfFunds(funds.total, order.price, currency);
      await pay(actor, funds, order, actionId);
    });
  });
}

function shortOfFunds(total: number, price: number, currency: string): RainforestError {
  const money = (amount: number): string => formatAmount(amount, currency);
  return new RainforestError(
    'INSUFFICIENT_FUNDS',
    `This costs ${money(price)}, and your balance is ${money(total)}. Deposit ${money(price - total)} more.`,
  );
}

interface Order {
  months: number;
  firstMonth: number;
  price: number;
}

async function pay(actor: Actor, funds: Funds, order: Order, actionId: Uint8Array): Promise<void> {
  const { account, enclave } = actor;
  const needed = depositsToCover(funds, order.price);
  let { balance } = funds;
  while (needed.length > MAX_TOP_UPS) {
    const { steps, after } = await proveTopUps(actor, balance, needed.splice(0, MAX_TOP_UPS));
    await enclave.write(actions.topUp, {
      counter: balance.counter,
      steps,
      memo: await writeMemo(actor, after),
    });
    balance = after;
  }
  const { steps: topUps, after: before } = await proveTopUps(actor, balance, needed);
  const after = await balanceAt(actor, before.counter + 1n, before.amount - order.price);
  const item = `months/${order.months}`;
  const context = { channel: enclave.libraryId, account, item, counter: before.counter, price: order.price };
  const proofs = await loadProofs();
  const request = {
    counter: balance.counter,
    topUps,
    item,
    firstMonth: order.firstMonth,
    commitment: proofs.commit(after),
    proof: proofs.provePay(context, before, after),
    memo: await writeMemo(actor, after),
  };
  await enclave.write(actions.pay, request, actionId);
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

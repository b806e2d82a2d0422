import { readStatus } from '../accounts/status.ts';
import { retryConflicts } from '../actions/conflicts.ts';
import { actions, present } from '../actions/enclave.ts';
import { stepId } from '../actions/journal.ts';
import type { Actor } from '../actor.ts';
import { RainforestError } from '../errors.ts';
import type { Status } from '../types.ts';
import { readFunds } from './funds.ts';
import { formatAmount } from './money.ts';
import { checkMonths, priceOf } from './months.ts';
import { pay } from './pay.ts';

export interface SubscribeOptions {
  months?: number;
  /** The price that she agreed to. If it has risen since, nothing is paid. */
  maxPrice?: number;
  /** Pays only if nothing is paid past this month, so that two devices renew once. */
  ifPaidThrough?: number;
}

export async function subscribe(actor: Actor, options: SubscribeOptions): Promise<Status> {
  const { months = 1 } = options;
  checkMonths(months, 'A subscription');
  // The status is read inside, so that a failure to read it leaves the wish in the journal.
  return actor.journal.run(['subscribe', months], async (wishId, isRetry) => {
    const actionId = isRetry ? await unusedId(actor, wishId) : stepId(wishId, 0);
    if (actionId) await buyMonths(actor, { ...options, months }, actionId);
    return readStatus(actor);
  });
}

/** Undefined if an earlier attempt has paid. One whose months are over no longer stands for the wish. */
async function unusedId({ enclave }: Actor, wishId: Uint8Array): Promise<Uint8Array | undefined> {
  for (let step = 0; ; step++) {
    const earlier = await enclave.outcome(actions.pay, stepId(wishId, step));
    if (!earlier) return stepId(wishId, step);
    const { facts } = await enclave.read(actions.getStatus, {});
    if (earlier.paidThrough >= present(facts).month) return undefined;
  }
}

function buyMonths(
  actor: Actor,
  { months, maxPrice = Infinity, ifPaidThrough = Infinity }: SubscribeOptions & { months: number },
  actionId: Uint8Array,
): Promise<void> {
  let firstMonth = Infinity;
  return retryConflicts(async () => {
    const status = await actor.enclave.read(actions.getStatus, {});
    const [facts, { paidThrough, suspended }] = [present(status.facts), present(status.member)];
    const money = (amount: number): string => formatAmount(amount, facts.currency);
    // Months that another device has bought meanwhile count towards this wish.
    const bought = Math.max(paidThrough - firstMonth + 1, 0);
    if (bought === 0) firstMonth = status.nextMonth;
    if (bought >= months || paidThrough > ifPaidThrough) return;
    if (suspended) {
      throw new RainforestError(
        'SUSPENDED',
        'The library has suspended your account. Ask a librarian about it.',
      );
    }
    const price = priceOf(facts, months - bought);
    if (price > maxPrice) {
      throw new RainforestError(
        'PRICE_CHANGED',
        `The price has changed to ${money(price)}. Nothing was paid.`,
      );
    }
    const funds = await readFunds(actor, status);
    if (funds.total < price) {
      throw new RainforestError(
        'INSUFFICIENT_FUNDS',
        `This costs ${money(price)}, and your balance is ${money(funds.total)}. Account ${actor.account} needs ${money(price - funds.total)} more. ${facts.howToPay}`.trim(),
      );
    }
    await pay(
      actor,
      funds,
      { item: `months/${months - bought}`, price, firstMonth: status.nextMonth },
      actionId,
    );
  });
}

import { actions, present } from '@rainforest/protocol/channel';
import { storedDenomination } from '@rainforest/protocol/currencies';
import { RainforestError } from '@rainforest/protocol/errors';
import { readStatus, type Status } from '../accounts/status.ts';
import { retryConflicts } from '../actions/conflicts.ts';
import type { Purpose, Repeatable, Wish, WriteOptions } from '../actions/wish.ts';
import type { Actor } from '../actor.ts';
import { readFunds } from './funds.ts';
import { formatAmount } from './money.ts';
import { checkMonths, monthsInWords, priceOf } from './months.ts';
import { pay } from './pay.ts';

export interface SubscribeOptions extends WriteOptions {
  months?: number;
  /** The price that she agreed to. If it has risen since, nothing is paid. */
  maxPrice?: number;
  /** Pays only if nothing is paid past this month, so that two devices renew once. */
  ifPaidThrough?: number;
}

export interface Subscription extends Status, Repeatable {
  /** What this call paid for. It is fewer than were asked for, or 0, if months came from elsewhere or it is repeated. */
  monthsBought: number;
}

export async function subscribe(actor: Actor, options: SubscribeOptions): Promise<Subscription> {
  const { months = 1, ifPaidThrough } = options;
  checkMonths(months, 'A subscription');
  const purpose: Purpose = {
    intent: ['subscribe', months],
    what: () => `the payment for ${monthsInWords(months)}`,
    guardsItself: ifPaidThrough !== undefined,
  };
  // The status is read inside, so that a failure to read it leaves the wish in the journal.
  return actor.journal.run(purpose, options, async (wish) => {
    const monthsBought = wish.repeated ? 0 : await buyMonths(actor, { ...options, months }, wish);
    return { ...(await readStatus(actor)), monthsBought, repeated: wish.repeated };
  });
}

function buyMonths(
  actor: Actor,
  {
    months,
    maxPrice = Infinity,
    ifPaidThrough = Infinity,
    idempotencyKey,
  }: SubscribeOptions & { months: number },
  wish: Wish,
): Promise<number> {
  let firstMonth = Infinity;
  return retryConflicts(async () => {
    const status = firstMonth === Infinity ? wish.status : await actor.enclave.read(actions.getStatus, {});
    const [facts, { paidThrough, suspended }] = [present(status.facts), present(status.member)];
    const money = (amount: number): string => formatAmount(amount, storedDenomination(facts));
    // Months that another device has bought meanwhile count towards this wish, unless a key sets it apart.
    const bought = idempotencyKey === undefined ? Math.max(paidThrough - firstMonth + 1, 0) : 0;
    if (bought === 0) firstMonth = status.nextMonth;
    if (bought >= months || paidThrough > ifPaidThrough) return 0;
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
    await pay(actor, funds, { item: `months/${months - bought}`, price, firstMonth: status.nextMonth }, wish);
    return months - bought;
  });
}

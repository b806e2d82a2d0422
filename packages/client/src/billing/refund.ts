import { actions, present } from '@rainforest/protocol/channel';
import { storedDenomination } from '@rainforest/protocol/currencies';
import { RainforestError } from '@rainforest/protocol/errors';
import type { RefundOffer } from '../accounts/member.ts';
import { readStatus, type Status } from '../accounts/status.ts';
import { retryConflicts } from '../actions/conflicts.ts';
import type { Purpose, Repeatable, WriteOptions } from '../actions/wish.ts';
import type { Actor } from '../actor.ts';
import { digitsOf } from '../ids.ts';
import { readFunds } from './funds.ts';
import { checkPositiveAmount, formatAmount } from './money.ts';
import { pay } from './pay.ts';

/** `amount` is the offer that she saw: a treasurer may have replaced it since. */
export function acceptRefund(
  actor: Actor,
  amount: number,
  options: WriteOptions,
): Promise<Status & Repeatable> {
  const { enclave, journal } = actor;
  const purpose: Purpose = {
    intent: ['acceptRefund', amount],
    what: (money) => `the acceptance of a refund of ${money(amount)}`,
  };
  return journal.run(purpose, options, async (wish) => {
    if (wish.repeated) return { ...(await readStatus(actor)), repeated: true };
    await retryConflicts(async () => {
      const status = await enclave.read(actions.getStatus, {});
      const { refund } = present(status.member);
      if (refund?.amount !== amount)
        throw new RainforestError('NOT_FOUND', 'That refund is no longer on offer.');
      const funds = await readFunds(actor, status);
      if (funds.total < amount) {
        const balance = formatAmount(funds.total, storedDenomination(present(status.facts)));
        throw new RainforestError(
          'INSUFFICIENT_FUNDS',
          `The refund is more than your balance of ${balance}.`,
        );
      }
      await pay(actor, funds, { item: `refund/${refund.number}`, price: amount }, wish);
    });
    return { ...(await readStatus(actor)), repeated: false };
  });
}

export async function declineRefund({ enclave }: Actor, seen?: RefundOffer): Promise<void> {
  const request = seen ? { amount: seen.amount, offeredAt: BigInt(Date.parse(seen.offeredAt) / 1000) } : {};
  await enclave.write(actions.declineRefund, request);
}

export function offerRefund(
  { journal }: Actor,
  account: string,
  amount: number,
  options: WriteOptions,
): Promise<Repeatable> {
  checkPositiveAmount(amount, 'A refund');
  // A second offer after she has accepted the first would be a second refund.
  const purpose: Purpose = {
    intent: ['offerRefund', digitsOf(account), amount],
    what: (money) => `the offer of a refund of ${money(amount)} to account ${account}`,
  };
  return journal.run(purpose, options, async (wish) => {
    await wish.write(actions.offerRefund, { account, amount });
    return { repeated: wish.repeated };
  });
}

import { readStatus } from '../accounts/status.ts';
import { retryConflicts } from '../actions/conflicts.ts';
import { actions, present } from '../actions/enclave.ts';
import type { Actor } from '../actor.ts';
import { RainforestError } from '../errors.ts';
import type { Status } from '../types.ts';
import { readFunds } from './funds.ts';
import { formatAmount } from './money.ts';
import { pay } from './pay.ts';

/** `amount` is the offer that she saw: a treasurer may have replaced it since. */
export function acceptRefund(actor: Actor, amount: number): Promise<Status> {
  const { enclave, journal } = actor;
  return journal.run(['acceptRefund', amount], async (actionId, isRetry) => {
    if (isRetry && (await enclave.outcome(actions.pay, actionId))) return readStatus(actor);
    await retryConflicts(async () => {
      const status = await enclave.read(actions.getStatus, {});
      const { refund } = present(status.member);
      if (refund?.amount !== amount)
        throw new RainforestError('NOT_FOUND', 'That refund is no longer on offer.');
      const funds = await readFunds(actor, status);
      if (funds.total < amount) {
        const balance = formatAmount(funds.total, present(status.facts).currency);
        throw new RainforestError(
          'INSUFFICIENT_FUNDS',
          `The refund is more than your balance of ${balance}.`,
        );
      }
      await pay(actor, funds, { item: `refund/${refund.number}`, price: amount }, actionId);
    });
    return readStatus(actor);
  });
}

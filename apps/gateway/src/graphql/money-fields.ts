import { RainforestError, type Session } from '@rainforest/client';
import { type Optional, writing } from './call.ts';
import { memberChange, withRoleNames } from './member-fields.ts';

export function moneyFields(session: Session): object {
  return {
    deposit: writing(
      (order: { account: string; amount: number; reference: string; buyMonths: boolean }, options) => {
        if (!order.reference.trim()) throw new RainforestError('BAD_INPUT', '`reference` is empty.');
        // Its reference guards it, so it is finished even for a caller who has left.
        return session.treasury.deposit({ ...order, ...options, signal: undefined });
      },
    ),

    gift: writing((order: { amount: number; count: number }, options) =>
      session.treasury.gift({ ...order, ...options }),
    ),

    async deposits({ after }: { after: Optional<string> }) {
      const { items, next } = await session.treasury.deposits({ after });
      const nodes = items.map((each) => ({ ...each, state: each.state.toUpperCase() }));
      return { nodes, pageInfo: { hasNextPage: next !== null, endCursor: next } };
    },

    voidDeposit: ({ id }: { id: string }) => session.treasury.void(id).then(() => id),

    offerRefund: writing(({ account, amount }: { account: string; amount: number }, options) =>
      memberChange(session, account, session.treasury.offerRefund(account, amount, options)),
    ),

    async withdrawRefund({ account }: { account: string }) {
      await session.treasury.withdrawRefund(account);
      return withRoleNames(await session.members.find(account));
    },

    refunds: () => session.treasury.refunds(),

    totals: () => session.treasury.totals(),
  };
}

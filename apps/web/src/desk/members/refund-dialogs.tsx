import { formatAmount, parseAmount } from '@rainforest/client/keyless';
import { type ReactNode, useState } from 'react';
import { AmountField } from '../../account/money/amount-field.tsx';
import { ActionDialog } from '../action-dialog.tsx';
import { useStaffStatus } from '../desk.tsx';
import { ask } from '../queries.ts';
import { reportOf, type TaskProps } from './task.ts';

export function OfferRefundDialog({ member, ...props }: TaskProps): ReactNode {
  const { library } = useStaffStatus();
  const [typed, setTyped] = useState('');
  async function offer(): Promise<string> {
    const amount = parseAmount(typed, library);
    const { repeated } = await ask((desk) => desk.treasury.offerRefund(member.account, amount));
    const report = reportOf(`offered ${formatAmount(amount, library)}`, repeated);
    return `${report} Pay it once the history below shows it as accepted.`;
  }
  return (
    <ActionDialog {...props} title="Offer a refund" confirm="Make the offer" act={offer}>
      <p>
        You cannot see a balance, so <bdi>{member.name}</bdi> accepts on their account page, with a proof that
        they have this much. It then leaves their balance, and you pay it to them.
      </p>
      <AmountField label="Amount to refund" denomination={library} value={typed} onChange={setTyped} />
    </ActionDialog>
  );
}

export function WithdrawRefundDialog({ member, ...props }: TaskProps): ReactNode {
  async function withdraw(): Promise<string> {
    await ask((desk) => desk.treasury.withdrawRefund(member.account));
    return 'You withdrew the offer.';
  }
  return (
    <ActionDialog {...props} title="Withdraw the refund?" confirm="Withdraw the offer" act={withdraw}>
      <p>
        <bdi>{member.name}</bdi> can then no longer accept it, and the money stays in their balance.
      </p>
    </ActionDialog>
  );
}

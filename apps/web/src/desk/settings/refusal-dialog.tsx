import type { PriceChanges } from '@rainforest/client';
import { formatAmount } from '@rainforest/client/keyless';
import type { ReactNode } from 'react';
import { count } from '../../session/library/format.ts';
import { FactList } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { AskDialog } from '../committee/ask-dialog.tsx';
import { useStaffStatus } from '../desk.tsx';
import { denominationIn } from './draft.ts';
import type { Refusal } from './saving.ts';

interface RefusalDialogProps extends Refusal {
  onAsked: () => void;
  onCancel: () => void;
}

/** Offers to put a change that she may not make alone to the committee. */
export function RefusalDialog({
  wish,
  reason,
  savedOthers,
  onAsked,
  onCancel,
}: RefusalDialogProps): ReactNode {
  return (
    <AskDialog title="Ask the committee?" wish={() => wish} onAsked={onAsked} onCancel={onCancel}>
      <Notice>
        {reason} {savedOthers && 'Your other changes are saved.'}
      </Notice>
      {wish.kind === 'prices' ? (
        <Prices {...wish} />
      ) : (
        <FactList
          facts={{ 'Account holder': wish.bank?.holder, IBAN: wish.bank?.iban, BIC: wish.bank?.bic }}
        />
      )}
    </AskDialog>
  );
}

function Prices(prices: PriceChanges): ReactNode {
  const { library } = useStaffStatus();
  const { currency, price = library.price, plans = library.plans } = prices;
  const denomination = denominationIn(library, currency);
  const offers = [{ months: 1, price }, ...plans].map(
    (plan) => [count(plan.months, 'month'), formatAmount(plan.price, denomination)] as const,
  );
  return <FactList facts={Object.fromEntries(offers)} />;
}

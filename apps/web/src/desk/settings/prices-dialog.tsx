import type { PriceChanges } from '@rainforest/client';
import { formatAmount } from '@rainforest/client/keyless';
import type { ReactNode } from 'react';
import { count } from '../../session/library/format.ts';
import { FactList } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { AskDialog } from '../committee/ask-dialog.tsx';
import { useStaffStatus } from '../desk.tsx';
import { denominationIn } from './draft.ts';

export interface RefusedPrices {
  prices: PriceChanges;
  reason: string;
  savedOthers: boolean;
}

interface PricesDialogProps extends RefusedPrices {
  onAsked: () => void;
  onCancel: () => void;
}

/** Offers to put prices that she may not set alone to the committee. */
export function PricesDialog({ prices, reason, savedOthers, ...props }: PricesDialogProps): ReactNode {
  const { library } = useStaffStatus();
  const { currency, price = library.price, plans = library.plans } = prices;
  const denomination = denominationIn(library, currency);
  const offers = [{ months: 1, price }, ...plans].map(
    (plan) => [count(plan.months, 'month'), formatAmount(plan.price, denomination)] as const,
  );
  return (
    <AskDialog {...props} title="Ask the committee?" wish={() => ({ kind: 'prices', ...prices })}>
      <Notice>
        {reason} {savedOthers && 'Your other changes are saved.'}
      </Notice>
      <FactList facts={Object.fromEntries(offers)} />
    </AskDialog>
  );
}

import { formatAmount } from '@rainforest/client/billing/money';
import type { Denomination, RecordedDeposit, RecordedGift } from '@rainforest/client/types';

/** A dash stands for an amount that was recorded under an earlier treasury key. */
export function worthOf({ amount, readable }: RecordedDeposit | RecordedGift, library: Denomination): string {
  return readable ? formatAmount(amount, library) : '—';
}

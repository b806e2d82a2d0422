import { formatAmount } from '@rainforest/client/billing/money';
import type { RecordedDeposit, RecordedGift } from '@rainforest/client/types';

/** A dash stands for an amount that was recorded under an earlier treasury key. */
export function worthOf({ amount, readable }: RecordedDeposit | RecordedGift, currency: string): string {
  return readable ? formatAmount(amount, currency) : '—';
}

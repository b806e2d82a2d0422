import type { Denomination, RecordedDeposit, RecordedGift } from '@rainforest/client';
import { formatAmount } from '@rainforest/client/keyless';

/** A dash stands for an amount that was recorded under an earlier treasury key. */
export function worthOf({ amount, readable }: RecordedDeposit | RecordedGift, library: Denomination): string {
  return readable ? formatAmount(amount, library) : '—';
}

import { type Denomination, possibleDecimals } from '@rainforest/protocol/currencies';
import type { Settings } from '../facts.ts';
import { formatAmount } from './money.ts';

/** What a librarian chooses from to settle the decimals: the price, read each way. */
export function readingsOf({ currency, price }: Denomination & Pick<Settings, 'price'>): {
  subject: string;
  readings: { decimals: number; amount: string }[];
} {
  // A price of nothing reads the same both ways.
  const sample = price || 2000;
  return {
    subject: price ? 'the price of a month' : `the worth of a balance that is stored as ${sample}`,
    readings: possibleDecimals(currency).map((decimals) => ({
      decimals,
      amount: formatAmount(sample, { currency, decimals }),
    })),
  };
}

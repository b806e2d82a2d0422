import { formatAmount } from '@rainforest/client/keyless';
import type { Denomination } from '@rainforest/protocol/currencies';
import { RainforestError } from '@rainforest/protocol/errors';

/** An amount that carries its unit, since a provider and a library may count one currency differently. */
export interface Money {
  amount: number;
  currency: string;
  decimals: number;
}

export function moneyOf(amount: number, { currency, decimals }: Denomination): Money {
  if (decimals !== null) return { amount, currency, decimals };
  throw new RainforestError(
    'BAD_INPUT',
    `The library has yet to say whether its amounts in ${currency} have decimals. A librarian answers that at the desk.`,
  );
}

/** It has a fraction if those decimals are too few. */
export function withDecimals({ amount, decimals }: Money, wanted: number): number {
  return wanted >= decimals ? amount * 10 ** (wanted - decimals) : amount / 10 ** (decimals - wanted);
}

/** In the library's minor units, rounded down. Undefined if it is in another currency. */
export function amountIn(library: Denomination, money: Money): number | undefined {
  if (money.currency !== library.currency) return undefined;
  return Math.floor(withDecimals(money, moneyOf(0, library).decimals));
}

export function inWords(money: Money): string {
  return formatAmount(money.amount, money, 'en');
}

// How many decimals a currency has. A device's `Intl` is never asked, since devices disagree.
import * as iso4217 from 'dinero.js/currencies';
import { RainforestError } from './errors.ts';

/** What a number of minor units means. A library's `Facts` are one. */
export interface Denomination {
  currency: string;
  /** How many digits follow the point. Null while an older library has yet to say which it meant. */
  decimals: number | null;
}

/** The package counts the ariary and the ouguiya in fifths, where ISO 4217 gives them two decimals. */
const DECIMALS = new Map(
  Object.values(iso4217).map(({ code, base, exponent }) => [code as string, base === 10 ? exponent : 2]),
);

/** Those that some versions of CLDR, and so some devices, give no decimals. The second line has withdrawn ones. */
const DISPUTED = new Set(
  `AFN ALL COP HUF IDR IQD IRR KPW LAK LBP MGA MMK PKR RSD SOS SYP YER
   ADP BYR ESP ITL LUF MGF MRO SLL STD TMM TRL ZMK ZWD`.split(/\s+/),
);

export const CURRENCIES = [...DECIMALS.keys()];

/** `Intl` gives two to a code that the standard does not list. */
const isoDecimals = (currency: string): number => DECIMALS.get(currency) ?? 2;

export const notACurrency = (): RainforestError =>
  new RainforestError('BAD_INPUT', 'The currency must be an ISO 4217 code, such as USD or EUR.');

/** For a library that takes up this currency now. */
export function denominationOf(currency: string): { currency: string; decimals: number } {
  if (!DECIMALS.has(currency)) throw notACurrency();
  return { currency, decimals: isoDecimals(currency) };
}

/** The decimals that a library which stores none may have meant. */
export function possibleDecimals(currency: string): number[] {
  return DISPUTED.has(currency) ? [0, isoDecimals(currency)] : [isoDecimals(currency)];
}

/** For what the ledger holds, which lacks the decimals if it is from before they were stored. */
export function storedDenomination({
  currency,
  decimals,
}: {
  currency: string;
  decimals?: number | undefined;
}): Denomination {
  return { currency, decimals: decimals ?? (DISPUTED.has(currency) ? null : isoDecimals(currency)) };
}

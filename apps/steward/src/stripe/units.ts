// How Stripe counts each currency, which is not always as ISO 4217 does: https://docs.stripe.com/currencies
import { RainforestError } from '@rainforest/protocol/errors';
import { inWords, type Money, withDecimals } from '../money.ts';

const NO_DECIMALS = 'BIF CLP DJF GNF JPY KMF KRW MGA PYG RWF VND VUV XAF XOF XPF'.split(' ');
/** The last of the three must be 0. */
const THREE_DECIMALS = 'BHD JOD KWD OMR TND'.split(' ');
/** Written with two decimals, which must both be 0. */
const WHOLE_IN_HUNDREDTHS = 'ISK';
/** That page gives it both no decimals and two, and the wrong guess would charge a hundred times the price. */
const UNCLEAR = 'UGX';

function decimalsOf(currency: string): number {
  if (NO_DECIMALS.includes(currency)) return 0;
  return THREE_DECIMALS.includes(currency) ? 3 : 2;
}

function stepOf(currency: string): number {
  if (currency === WHOLE_IN_HUNDREDTHS) return 100;
  return THREE_DECIMALS.includes(currency) ? 10 : 1;
}

export function fromStripe(amount: number, code: string): Money {
  const currency = code.toUpperCase();
  return { amount, currency, decimals: decimalsOf(currency) };
}

/** It never rounds, so that she is charged what she was shown. */
export function toStripe(money: Money): { unit_amount: number; currency: string } {
  const { currency } = money;
  if (currency === UNCLEAR) {
    throw new RainforestError(
      'BAD_INPUT',
      `Cards cannot be charged in ${currency}, since Stripe’s manual gives two different units for it.`,
    );
  }
  const [amount, step] = [withDecimals(money, decimalsOf(currency)), stepOf(currency)];
  if (amount % step === 0) return { unit_amount: amount, currency: currency.toLowerCase() };
  throw new RainforestError(
    'BAD_INPUT',
    `Stripe cannot charge ${inWords(money)}. It takes only multiples of ${inWords(fromStripe(step, currency))}.`,
  );
}

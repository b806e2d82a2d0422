import { RainforestError } from '@rainforest/protocol/errors';
import { Max } from '@rainforest/protocol/limits';
import type { Facts, Settings } from '../facts.ts';

export const MAX_MONTHS: number = Max.MONTHS;

export function checkMonths(months: number, what: string, least = 1): void {
  if (!Number.isInteger(months) || months < least || months > MAX_MONTHS) {
    throw new RainforestError('BAD_INPUT', `${what} is for ${least} to ${MAX_MONTHS} months.`);
  }
}

export function monthsInWords(months: number): string {
  return months === 1 ? '1 month' : `${months} months`;
}

/** Never more than that many single months, whatever plan an older library has saved. */
export function priceOf({ price, plans }: Pick<Settings, 'price' | 'plans'>, months: number): number {
  return Math.min(plans.find((plan) => plan.months === months)?.price ?? Infinity, months * price);
}

/** How a payment divides. */
export interface Purchase {
  months: number;
  price: number;
  /** What goes to the balance. */
  rest: number;
}

/** The most months whose price the amount covers, which may be none. */
export function purchaseFor(amount: number, prices: Pick<Settings, 'price' | 'plans'>): Purchase {
  let months = MAX_MONTHS;
  while (months > 0 && priceOf(prices, months) > amount) months--;
  const price = priceOf(prices, months);
  return { months, price, rest: amount - price };
}

/** When a month, the running one or a later one, is due to end, if every rotation is on time. */
export function subscriptionEnd(facts: Facts, paidThrough: number): Date {
  const end = new Date(facts.dueAt);
  // Day 0 is the last day of the month before.
  end.setUTCMonth(end.getUTCMonth() + paidThrough - facts.month + 1, 0);
  end.setUTCDate(Math.min(new Date(facts.foundedAt).getUTCDate(), end.getUTCDate()));
  return end;
}

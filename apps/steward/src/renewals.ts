// When a monthly payment is charged.
import type { Facts } from '@rainforest/client';
import { priceOf, subscriptionEnd } from '@rainforest/client/keyless';
import { RainforestError } from '@rainforest/protocol/errors';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** Leaves time for a card that fails once, or a steward that is off for a weekend. */
const LEAD_DAYS = 3;
/** A later day would be less than that before the end of February. */
const LAST_DAY = 25;
/** Stripe wants the first renewal 48 hours to 730 days ahead, and she may take an hour to pay. */
const SOONEST = 50 * HOUR;
const LATEST = 730 * DAY;

export interface Standing {
  paidThrough: number;
  /** The first month that a payment would buy now. */
  nextMonth: number;
}

/** She pays at once for whatever the first renewal would come too late for. */
export function planRenewals(facts: Facts, member: Standing, now: number): { dueNow: number; from: Date } {
  const lastOf = (bought: number): number => member.nextMonth - 1 + bought;
  let months = member.paidThrough >= facts.month ? 0 : 1;
  while (renewalAfter(facts, lastOf(months)).getTime() < now + SOONEST) months++;
  const from = renewalAfter(facts, lastOf(months));
  if (from.getTime() <= now + LATEST) return { dueNow: priceOf(facts, months), from };
  throw new RainforestError('BAD_INPUT', 'You have paid for two years ahead. Start a monthly payment later.');
}

function renewalAfter(facts: Facts, paidThrough: number): Date {
  const date = new Date(subscriptionEnd(facts, paidThrough).getTime() - LEAD_DAYS * DAY);
  date.setUTCDate(Math.min(date.getUTCDate(), LAST_DAY));
  return date;
}

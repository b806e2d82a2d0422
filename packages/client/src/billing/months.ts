import type { Facts } from '../types.ts';

export const MAX_MONTHS = 24;

/** When a month, the running one or a later one, is due to end, if every rotation is on time. */
export function subscriptionEnd(facts: Facts, paidThrough: number): Date {
  const end = new Date(facts.dueAt);
  // Day 0 is the last day of the month before.
  end.setUTCMonth(end.getUTCMonth() + paidThrough - facts.month + 1, 0);
  end.setUTCDate(Math.min(new Date(facts.foundedAt).getUTCDate(), end.getUTCDate()));
  return end;
}

import type { Facts, Member, Status } from '@rainforest/client';
import { subscriptionEnd } from '@rainforest/client/keyless';
import { formatDate } from '../session/library/format.ts';

const WARNING_MS = 10 * 24 * 3_600_000;

/** Where a member's subscription stands, in a few words. */
export function standing({ paidThrough }: Member, library: Facts): string {
  if (paidThrough === 0) return 'Not subscribed yet';
  if (paidThrough < library.month) return 'Subscription ended';
  const end = subscriptionEnd(library, paidThrough);
  // A late rotation locks nobody out, so the date may have passed.
  return end.getTime() < Date.now()
    ? 'Subscribed until the library starts its next month'
    : `Subscribed until ${formatDate(end)}`;
}

/** Whether a subscription that she once had is in its last ten days, or over. */
export function needsRenewing({ paidThrough, library }: Status): boolean {
  if (paidThrough === 0 || paidThrough > library.month) return false;
  return paidThrough < library.month || Date.parse(library.dueAt) - Date.now() <= WARNING_MS;
}

/** Such an account can do nothing but change its algorithm. */
export function usesRetired({ algorithm, retiredAlgorithms }: Status): boolean {
  return retiredAlgorithms.includes(algorithm);
}

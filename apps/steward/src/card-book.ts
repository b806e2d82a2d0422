// All that the steward remembers about cards. Only the keys cannot be had again from Stripe and the ledger.
import type { StripeKeys } from '@rainforest/client/cards';
import type { Kept } from './kept.ts';
import type { Bookmark, News, Payment, Reversal } from './provider.ts';

export interface Connection extends StripeKeys {
  testMode: boolean;
  connectedBy: string;
  connectedAt: string;
  bookmark?: Bookmark;
  /** When the provider's records were last compared with the ledger. Absent if all of them must be. */
  reviewedAt?: number;
}

export interface CardRecords {
  connection: Connection | null;
  /** What the provider has confirmed and the ledger lacks, by its id and oldest first. */
  waiting: Record<string, Payment | Reversal>;
  /** The ids of all that has reached the desk as an incident. */
  reported: string[];
  /** The account of each subscription that runs, by its id. */
  subscribers: Record<string, string>;
  /** The payment that was recorded last. A ledger that lacks it has been restored from a backup. */
  lastRecorded: string | null;
}

export type CardBook = Kept<CardRecords>;

export const blankRecords = (): CardRecords => ({
  connection: null,
  waiting: {},
  reported: [],
  subscribers: {},
  lastRecorded: null,
});

export function note(records: CardRecords, news: News[]): void {
  const reported = new Set(records.reported);
  for (const one of news) {
    if (one.kind !== 'subscription') {
      if (!reported.has(one.id)) records.waiting[one.id] = one;
    } else if (one.state === 'ended') Reflect.deleteProperty(records.subscribers, one.id);
    else records.subscribers[one.id] = one.account;
  }
}

/** Everyone's, if no account is named. */
export function subscriptionsOf({ subscribers }: CardRecords, account?: string): string[] {
  return Object.keys(subscribers).filter((id) => account === undefined || subscribers[id] === account);
}

/** Everyone's, if no account is named. */
export function paymentsWaiting({ waiting }: CardRecords, account?: string): Payment[] {
  const payments = Object.values(waiting).filter((one) => one.kind === 'payment');
  return payments.filter((one) => account === undefined || one.account === account);
}

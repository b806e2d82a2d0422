// All that the steward needs of a payment provider. stripe/ is the only one.
import type { Money } from './money.ts';

interface OfMember {
  /** The provider's own. */
  id: string;
  account: string;
}

export interface Payment extends OfMember {
  kind: 'payment';
  money: Money;
}

export interface Reversal extends OfMember {
  kind: 'refund' | 'dispute';
  money: Money;
  paymentId: string;
}

export interface Subscription extends OfMember {
  kind: 'subscription';
  /** Of each charge. */
  money: Money;
  nextChargeAt: string;
  state: 'running' | 'overdue' | 'ended';
}

/** What the provider confirms of this library's members. Any of it may come again, and in any order. */
export type News = Payment | Reversal | Subscription;

/** How far its events have been read. Only the provider looks inside. */
export interface Bookmark {
  /** The date of the newest one, in seconds and by the provider's clock. */
  newest: number;
  /** The ids of those that are near enough to that date to be listed again. */
  seen: string[];
}

export interface Order {
  account: string;
  /** What the provider's page says that she pays for. */
  title: string;
  returnTo: string;
  /** It may be nothing, if there are renewals. */
  dueNow: Money;
  renewals?: { money: Money; from: Date };
}

/** A refused key is FORBIDDEN, a refused order BAD_INPUT, and an outage UNAVAILABLE. */
export interface Provider {
  /** Fails unless the key may read all that is needed. */
  checkKey(): Promise<void>;
  /** Returns the address of the page on which she pays. */
  checkout(order: Order): Promise<string>;
  /** Ends the pages on which she, or anyone if none is named, could still start a monthly payment. */
  closeMonthlyCheckouts(account?: string): Promise<void>;
  /** Undefined if this key does not know it. */
  subscription(id: string): Promise<Subscription | undefined>;
  cancel(id: string): Promise<void>;
  /** What its events have told since the bookmark. It forgets them after a time. */
  news(bookmark?: Bookmark): Promise<{ news: News[]; bookmark: Bookmark }>;
  /** The same from its records, which it keeps: all that began since that time, and every subscription that runs. */
  history(since: Date): Promise<News[]>;
  /** What a webhook's event tells. One that is forged or stale is BAD_INPUT. */
  delivered(body: Uint8Array, headers: NodeJS.Dict<string | string[]>): Promise<News | undefined>;
}

export interface CardTerms {
  /** Stripe takes only its test cards, and no money moves. */
  testMode: boolean;
  /** False while payments buy no months. */
  monthly: boolean;
}

/** `returnTo` is where Stripe sends her afterwards, with `card=paid` or `card=cancelled` in the query. */
export type CardOrder = { amount: number; returnTo: string } | { monthly: true; returnTo: string };

export interface CardCheckout {
  /** Stripe's page, on which she pays. It lasts an hour. */
  url: string;
  dueNow: number;
  /** Null for a single payment. */
  firstRenewalAt: string | null;
}

export interface CardSubscription {
  /** It stays the same when the library's price changes. */
  amount: number;
  nextChargeAt: string;
  /** The last charge failed. */
  overdue: boolean;
}

export interface StripeKeys {
  /** A secret or a restricted key. */
  key: string;
  webhookSecret?: string;
  /** Needed for a test key, with which anyone can get real months for no money. */
  testMode?: boolean;
}

export interface StripeConnection {
  testMode: boolean;
  /** The key's last four characters. */
  keyEnding: string;
  webhook: boolean;
  /** The treasurer's account. */
  connectedBy: string;
  connectedAt: string;
  /** When Stripe last answered. Null if it has not since the steward started. */
  askedAt: string | null;
}

export interface StewardReport {
  stripe: StripeConnection | null;
  /** How many confirmed payments are not on the ledger yet. */
  waiting: number;
  /** Why its last round failed. */
  trouble: string | null;
}

/** The steward that the library's server offers for appointment. */
export interface StewardCandidate {
  publicKey: Uint8Array;
  encapsulationKey: Uint8Array;
  /** `rainforest steward` prints the same. */
  fingerprint: string;
}

export interface DisconnectOptions {
  /** Needed while any reader pays monthly, since Stripe would go on charging her. */
  cancelSubscriptions?: boolean;
}

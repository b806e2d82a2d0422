import type { AccountAlgorithm } from '../accounts/algorithms.ts';
import type { Invitee } from '../accounts/invitation.ts';
import type { StewardCandidate } from '../cards/types.ts';
import type { BankDetails } from '../facts.ts';
import type { PriceChanges } from '../staff/settings.ts';

export interface Person {
  account: string;
  name: string;
}

/** What needs the committee. A change of the policy, of the committee or of the retired algorithms always does. */
export interface Policy {
  /** And appointing the steward. */
  roles: boolean;
  prices: boolean;
  /** Deposits and gift codes past the allowance, and the bank's details. It needs `roles`. */
  money: boolean;
  /** Granting and moving months, also in invitations. */
  months: boolean;
  enclaves: boolean;
  /** What each treasurer may issue alone in a calendar month, in minor units. */
  allowance: number;
  /** What the steward may record alone in a calendar month. A first committee's is `allowance`, unless it is given. */
  stewardAllowance: number;
}

export interface CommitteeInfo {
  /** 1 for the first, and one more after each handover. */
  epoch: number;
  threshold: number;
  members: Person[];
  policy: Policy;
  /** Of its roster, in hex. */
  fingerprint: string;
  /** An ordinary ML-DSA-44 key. */
  publicKey: Uint8Array;
  seatedAt: string;
  /** Whether this device can sign for the caller. */
  hasShare: boolean;
}

/** What can be proposed. A field that is left out stays as it is, and a first policy guards everything. */
export type Change =
  /** `barred` are members who leave, and may take no part in the handover: name one whose device is stolen. */
  | { kind: 'committee'; threshold: number; accounts: string[]; policy?: Partial<Policy>; barred?: string[] }
  | { kind: 'policy'; policy: Partial<Policy> }
  | ({ kind: 'prices' } & PriceChanges)
  | { kind: 'roles'; account: string; librarian?: boolean; treasurer?: boolean }
  /** Makes the proposer the only treasurer, under a new key, with which earlier amounts cannot be read. */
  | { kind: 'treasury' }
  | { kind: 'deposit'; account: string; amount: number; reference?: string; buyMonths?: boolean }
  /** The one that the library's server offers, unless it is named. */
  | { kind: 'steward'; candidate?: StewardCandidate }
  /** `from` is what she saw. */
  | { kind: 'bank'; bank: BankDetails | null; from?: BankDetails | null }
  /** They are listed as `held` until it is decided. */
  | { kind: 'invitations'; invitees: Invitee[] }
  | { kind: 'gifts'; amount: number; count?: number }
  | { kind: 'grant'; account: string; months: number }
  | { kind: 'move'; from: string; to: string }
  /** `from` is the list that she saw. */
  | { kind: 'algorithms'; retired: AccountAlgorithm[]; from?: AccountAlgorithm[] }
  /** `application` is the text of the file that `rainforest network apply` wrote. */
  | { kind: 'enclave'; application: string }
  | { kind: 'file'; name: string; contents: Uint8Array };

/** Only a new committee passes through the first three. */
export type OpenState = 'joining' | 'comparing' | 'making-key' | 'approving' | 'signing';
export type ClosedState = 'done' | 'declined' | 'withdrawn' | 'expired' | 'failed';

export interface Proposal {
  id: string;
  kind: Change['kind'];
  /** One sentence, made on this device from the very bytes that it would sign. */
  summary: string;
  /** Further sentences, made the same way. */
  details: string[];
  proposer: Person;
  proposedAt: string;
  expiresAt: string;
  state: OpenState | ClosedState;
  isOpen: boolean;
  /** Why it failed, or who declined a seat. */
  reason: string | null;
  /** For a new committee, once all have joined: what its members compare with each other. */
  roster: { fingerprint: string; threshold: number; names: string[]; witnesses: number } | null;
  /** How many approvals it needs. */
  threshold: number;
  approvedBy: Person[];
  declinedBy: Person[];
  /** Who must act or open the page next. While `approving`, any of them will do. */
  awaiting: Person[];
  /** What `approve` would do for the caller now. `compare` needs the roster's fingerprint. */
  yourTurn: 'join' | 'compare' | 'approve' | null;
  /** The signature waits for another device, on which she approved. `approve` starts it again on this one. */
  approvedElsewhere: boolean;
  mayDecline: boolean;
  /** Whom the caller could name in `goOnWithout`. */
  mayLeaveOut: Person[];
  /** Those whose cheating this device has confirmed from their own messages. */
  misbehaved: (Person & { evidence: string })[];
  /** What stopped this device at its last step. */
  problem: string | null;
  /** `sha256` is in hex. The signature is there once it is made, and this device has verified it. */
  file: {
    name: string;
    size: number;
    sha256: string;
    publicKey: Uint8Array;
    signature: Uint8Array | null;
  } | null;
}

import type { BookDetails, BookFile, BookFormat } from '@rainforest/ebook';
import type { MlDsaAlgorithm, SlhDsaAlgorithm } from '@rainforest/pq-wasm/algorithms';
import type { Book } from '@rainforest/protocol/book';
import type { Denomination } from '@rainforest/protocol/currencies';
import type { Failure } from '@rainforest/protocol/errors';

export type { Book, BookDetails, BookFile, BookFormat, Denomination, Failure };

export type Role = 'reader' | 'librarian' | 'treasurer';
/** What an account can sign with. */
export type AccountAlgorithm = MlDsaAlgorithm | SlhDsaAlgorithm;

/** The price of several months, in place of that many times the price of one. */
export interface Plan {
  months: number;
  price: number;
}

/** What librarians choose. Amounts are minor units everywhere, and times are ISO 8601. */
export interface Settings {
  name: string;
  /** ISO 4217. It is fixed once money has been recorded. */
  currency: string;
  /** Of one month. */
  price: number;
  plans: Plan[];
  /** Plain text, shown wherever funds are short. */
  howToPay: string;
  invitationOnly: boolean;
}

/** What is left out stays as it is. */
export interface PriceChanges extends Partial<Pick<Settings, 'currency' | 'price' | 'plans'>> {
  /** Settles them for a library where they are null. A new currency brings its own. */
  decimals?: number | null;
  /**
   * The settings that she was shown. Only what differs from them changes, plan by plan, and a value that
   * someone else has changed since is refused as CONFLICT.
   */
  from?: Settings & Denomination;
}

export type SettingsChanges = Partial<Settings> & PriceChanges;

/** What anyone may know of a founded library. */
export interface Facts extends Settings, Denomination {
  month: number;
  generation: number;
  foundedAt: string;
  /** When the running month is due to end. */
  dueAt: string;
}

export interface LibraryInfo {
  id: string;
  /** The hash of the enclave's request key, which a profile pins. */
  fingerprint: string;
  /** How the enclave proves what it runs. `simulated` proves nothing. */
  attestation: string;
  /** A throwaway library that anyone may enter as staff. */
  demo: boolean;
  /** Null until the library is founded. */
  facts: Facts | null;
}

export interface BookChanges extends Partial<BookDetails> {
  /** A picture's bytes, or null for no cover. */
  cover?: Uint8Array | null;
}

/** Which books. All that is given must hold. */
export interface BookFilter {
  /** Words in the title, creators or subjects. */
  search?: string;
  author?: string;
  subject?: string;
  language?: string;
}

export type BookSort = 'NEWEST' | 'TITLE' | 'AUTHOR' | 'PUBLISHED';

/** The commonest values of each filter, with how many books each would give. */
export type BookFacets = Record<'authors' | 'subjects' | 'languages', { value: string; count: number }[]>;

export interface BookPage {
  totalCount: number;
  books: Book[];
  /** Pass it as `after` for the next page; null on the last. */
  next: string | null;
}

export interface Member {
  account: string;
  /** Empty once the account is closed. */
  name: string;
  roles: Role[];
  /** The last month that is paid for, or 0. */
  paidThrough: number;
  suspended: boolean;
  closed: boolean;
  joinedAt: string;
  /** Until she accepts or declines it. */
  refund: RefundOffer | null;
  algorithm: AccountAlgorithm;
}

export interface RefundOffer {
  amount: number;
  offeredAt: string;
}

export interface Status extends Member {
  /** Includes deposits that no payment has needed yet. */
  balance: number;
  subscribed: boolean;
  month: number;
  /** The first month that a payment would buy now. Past `month` for a newcomer when the rest of it is free. */
  nextMonth: number;
  library: Facts;
  /** An account that signs with one of these can do nothing but leave it. */
  retiredAlgorithms: AccountAlgorithm[];
}

/** Money or months that came to an account, or left it. */
export interface Receipt {
  kind: 'deposit' | 'gift' | 'payment' | 'refund' | 'grant' | 'movedIn' | 'movedOut';
  at: string;
  /** Never negative: the kind says which way it went. */
  amount: number;
  months: number;
  /** A deposit that a treasurer took back. */
  voided: boolean;
}

export interface Deposit {
  deposit: string;
  account: string;
  amount: number;
  /** It was recorded before: nothing was added, and the other fields describe the first deposit. */
  repeated: boolean;
  /** That first deposit is for another account or amount, so the one that was asked for is not recorded. */
  differs: boolean;
}

export interface AcceptedRefund {
  account: string;
  /** Empty once the account is closed. */
  name: string;
  amount: number;
  acceptedAt: string;
}

interface RecordedMoney {
  id: string;
  amount: number;
  /** False if its record is under a treasury key that she lacks. The amount is then 0, and the reference or code empty. */
  readable: boolean;
  /** The account of whoever recorded it. */
  treasurer: string;
  issuedAt: string;
  /** Only what is unspent can be voided. A gift code is spent once it is redeemed. */
  state: 'unspent' | 'spent' | 'void';
}

export interface RecordedDeposit extends RecordedMoney {
  account: string;
  name: string;
  reference: string;
}

export interface RecordedGift extends RecordedMoney {
  code: string;
  /** It is unspent, and a treasurer who has been shut out since could read it. */
  exposed: boolean;
}

/** Newest first. */
export interface Page<Item> {
  items: Item[];
  /** Pass it as `after` for the next page; null on the last. */
  next: string | null;
}

export interface Invitation {
  /** Admits one person. */
  code: string;
  expiresAt: string;
}

/** Something that staff did. */
export interface LogEntry {
  at: string;
  /** docs/specifications/library.md lists the events, and what the fields below hold for each. */
  event: string;
  staff: string;
  staffName: string;
  account: string;
  accountName: string;
  text: string;
  count: number;
}

export interface MonthFigures {
  month: number;
  subscribers: number;
  /** What members paid for subscriptions while the month ran. */
  takings: number;
  refunds: number;
}

export interface Overview {
  /** Accounts that are not closed. */
  members: number;
  librarians: number;
  /** Subscribers whom the next rotation shuts out unless they renew. */
  lapsing: number;
  /** From the first month to the running one. */
  months: MonthFigures[];
}

/**
 * Why a book is not known to be in the library. `refused`: the file or its row is at fault. `untried`: something else
 * failed before the library was asked to add it. `unknown`: it was asked and did not answer, and a second try will tell.
 */
export interface Setback {
  outcome: 'refused' | 'untried' | 'unknown';
  error: Failure;
}

export type AddResult =
  | { file: string; id: string; title: string; creators: string[]; hasCover: boolean; duplicate: boolean }
  | ({ file: string } & Setback);

export interface AddProgress {
  /** Its place in the list of files. */
  index: number;
  bytesDone: number;
  /** Set once the file is in the library, or has failed. */
  result?: AddResult;
}

export interface ImportOptions {
  /** Gives the file that a row names, or throws the reason why not. */
  open: (path: string) => BookFile | Promise<BookFile>;
  /** Reports what would happen, and changes nothing. */
  dryRun?: boolean;
  /** Counts files, and parts of one. */
  onProgress?: (progress: { done: number; total: number }) => void;
  signal?: AbortSignal;
}

export interface ImportedRow extends BookDetails {
  /** As a spreadsheet numbers it, so the row below a header at the top is 2. */
  row: number;
  file: string;
  id: string;
  change: 'added' | 'updated' | 'unchanged';
}

export type ImportResult = ImportedRow | ({ row: number; file: string } & Setback);

export interface ImportReport {
  rows: ImportResult[];
  /** Headings that name no known column. */
  ignoredColumns: string[];
}

export interface RotationPlan {
  month: number;
  generation: number;
  dueAt: string;
  due: boolean;
  shelves: number;
  /** Shelves that an interrupted rotation left behind. While there are any, `rotate` starts no new month. */
  lagging: number;
}

export interface RotationProgress {
  step: 'token' | 'shelves';
  done: number;
  total: number;
}

export interface Rotation {
  month: number;
  /** How many shelves moved to the new seed. */
  shelves: number;
  /** False if it was not due and `ifDue` was set, or if the month had ended already. */
  rotated: boolean;
  /** It only finished, or confirmed, a rotation that had begun before. */
  resumed: boolean;
}

/** Where one person's profile rests on a device. All that is put in it is encrypted or public. */
export interface ProfileStore {
  get(key: string): Promise<string | undefined>;
  /** Resolves once the value would survive a crash. */
  put(key: string, value: string): Promise<void>;
  delete(key: string): Promise<void>;
  keys(prefix: string): Promise<string[]>;
  /**
   * Takes a name for this process or tab alone, until it calls the result or ends.
   * Resolves at once with undefined if the name is taken.
   */
  claim(name: string): Promise<(() => Promise<void>) | undefined>;
}

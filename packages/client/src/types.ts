import type { ByteSource } from './bytes.ts';
import type { ErrorCode } from './errors.ts';

export type Role = 'reader' | 'librarian' | 'treasurer';
export type BookFormat = 'EPUB' | 'PDF';

/** What anyone may know of a founded library. Amounts are minor units, and times are ISO 8601. */
export interface Facts {
  name: string;
  /** ISO 4217. */
  currency: string;
  /** Of one month. */
  price: number;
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
  /** Null until the library is founded. */
  facts: Facts | null;
}

export interface BookDetails {
  title: string;
  creators: string[];
  language: string | null;
  description: string | null;
  subjects: string[];
  /** ISO 8601: a year, a month or a day. */
  published: string | null;
  isbn: string | null;
}

export interface Book extends BookDetails {
  id: string;
  format: BookFormat;
  size: number;
  hasCover: boolean;
  /** A path on the library's server. */
  coverUrl: string | null;
  addedAt: string;
}

export interface BookPage {
  totalCount: number;
  books: Book[];
  /** Pass it as `after` for the next page; null on the last. */
  next: string | null;
}

export interface Member {
  account: string;
  name: string;
  roles: Role[];
  /** The last month that is paid for, or 0. */
  paidThrough: number;
}

export interface Status extends Member {
  /** Includes deposits that no payment has needed yet. */
  balance: number;
  subscribed: boolean;
  month: number;
  /** The first month that a payment would buy now. Past `month` for a newcomer when the rest of it is free. */
  nextMonth: number;
  library: Facts;
}

export interface Deposit {
  deposit: string;
  account: string;
  amount: number;
  /** The reference was used before: nothing was added, and the other fields describe the first deposit. */
  repeated: boolean;
}

export interface BookFile extends ByteSource {
  readonly name: string;
}

export interface Failure {
  code: ErrorCode;
  message: string;
}

export type AddResult =
  | { file: string; id: string; title: string; creators: string[]; hasCover: boolean; duplicate: boolean }
  | { file: string; error: Failure };

export interface AddProgress {
  /** Its place in the list of files. */
  index: number;
  bytesDone: number;
  /** Set once the file is in the library, or refused. */
  result?: AddResult;
}

export interface RotationPlan {
  month: number;
  generation: number;
  dueAt: string;
  due: boolean;
  shelves: number;
  /** Shelves that an interrupted rotation left behind. While there are any, `rotate` only finishes it. */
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
  /** False if it was not due and `ifDue` was set. */
  rotated: boolean;
}

/** Where one person's profile rests on a device. All that is put in it is encrypted or public. */
export interface ProfileStore {
  get(key: string): Promise<string | undefined>;
  /** Resolves once the value would survive a crash. */
  put(key: string, value: string): Promise<void>;
  delete(key: string): Promise<void>;
}

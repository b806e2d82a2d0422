import type { Failure } from '@rainforest/protocol/errors';
import type { CsvLayout, CsvShape, Statement } from '@rainforest/statement';

export type { CsvColumns, CsvLayout, CsvShape } from '@rainforest/statement';

/** What a treasurer decides about one row. With `remember`, the same payer's later payments go there too. */
export type RowChoice = { account: string; remember?: boolean } | 'skip';

export interface StatementOptions {
  /** For a CSV file. Crediting remembers it for every file with the same header. */
  layout?: CsvLayout | undefined;
  /** By row. */
  choices?: Record<number, RowChoice> | undefined;
}

export interface CreditOptions extends StatementOptions {
  onProgress?: (progress: { done: number; total: number }) => void;
  signal?: AbortSignal;
}

export interface StatementRow {
  /** In CSV, the row as a spreadsheet counts it. In the other formats, the entry's place, from 1. */
  row: number;
  /** In a preview, `credited` means that it would be. An `unmatched` row waits for her to name its account. */
  outcome: 'credited' | 'repeated' | 'unmatched' | 'skipped';
  /** In minor units of `currency`, and negative for a debit. Null if it could not be read. */
  amount: number | null;
  currency: string;
  account: string | null;
  /** Of the member who has that account. */
  name: string;
  /** The day of booking, or null if it could not be read. */
  day: string | null;
  payer: string;
  reference: string;
  /** How the account was found. */
  matchedBy: 'account number' | 'member number' | 'payer' | 'choice' | null;
  /** Why it is not credited, as a sentence. */
  cause: string | null;
  /** What she should look at before it is credited. */
  warning: string | null;
  /** The account that an unmatched row is likely to be for. */
  suggested: string | null;
  /** The file says enough to know this payer again. */
  canRemember: boolean;
  /** The reference of its deposit, under which it counts once. */
  depositReference: string | null;
  /** How many it has bought just now. */
  months: number;
  /** The library refused its deposit, so it is `skipped`. Crediting the file again tries it again. */
  error?: Failure;
}

export interface StatementReport {
  format: Statement['format'];
  rows: StatementRow[];
  /** If its `needsColumns` is set, there are no rows until `layout` names the columns. */
  csv: CsvShape | null;
}

export interface RememberedPayers {
  account: string;
  name: string;
  payers: number;
}

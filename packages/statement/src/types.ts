/** One movement of money, as the file states it. */
export interface Entry {
  /** In CSV, the row as a spreadsheet counts it. In the other formats, the entry's place, from 1. */
  row: number;
  /** The day of booking, in ISO 8601. Empty if it could not be read, and then `fault` says why. */
  day: string;
  /** With no sign or currency. Its separators are the file's, unless it is known which is the decimal mark. */
  amount: string;
  isDebit: boolean;
  /** Every code or symbol that the file gives as the amount's currency. */
  currencies: string[];
  payer: string;
  payerAccount: string;
  reference: string;
  /** The bank's own id of the entry, where the format has one. */
  id: string;
  /** It undoes another entry. */
  isReversal: boolean;
  /** Why it cannot be taken for a payment, as a sentence. */
  fault?: string | undefined;
}

/** Columns count from 0. There must be `date`, and `amount` or `credit`. */
export interface CsvColumns {
  date?: number | undefined;
  /** Payments in and out, told apart by a sign or by `direction`. */
  amount?: number | undefined;
  credit?: number | undefined;
  debit?: number | undefined;
  /** Marks such as S and H, or DR and CR. */
  direction?: number | undefined;
  currency?: number | undefined;
  status?: number | undefined;
  payer?: number | undefined;
  payerAccount?: number | undefined;
  reference: number[];
}

/** What a person says about a CSV file. Whatever she leaves out is taken from the file. */
export interface CsvLayout {
  columns?: CsvColumns | undefined;
  /** Which comes first in a date like 01/02/2027. */
  dateOrder?: 'day' | 'month' | undefined;
  decimalMark?: '.' | ',' | undefined;
}

export interface CsvShape {
  /** The same for every file with this header, whatever its separator and letter case. */
  signature: string;
  /** Each column's name, which is empty if the file has no header, and one of its values. */
  headings: { name: string; example: string }[];
  layout: CsvLayout & { columns: CsvColumns };
  /** The columns are not understood, so there are no entries. `layout` then holds a guess. */
  needsColumns: boolean;
}

export interface Statement {
  format: 'CSV' | 'camt' | 'OFX';
  /** The same for two files that would write one payment in the same words. */
  dialect: string;
  entries: Entry[];
  csv?: CsvShape;
}

export interface ReadOptions {
  layoutFor?: (signature: string) => CsvLayout | undefined;
}

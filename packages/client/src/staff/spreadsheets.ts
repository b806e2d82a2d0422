import type { Denomination } from '@rainforest/protocol/currencies';
import { stringify } from 'csv-stringify/browser/esm/sync';
import type { Member } from '../accounts/member.ts';
import { plainAmount } from '../billing/money.ts';
import type { RecordedDeposit } from '../billing/treasury-record.ts';

/** What a spreadsheet may take for a formula, a number, a date or a truth value. */
const NOT_TEXT =
  /^(?:\P{L}|(?:true|false)\s*$|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s,./-]*\d|[a-z]{1,3}\s?[\p{Sc}\d][\d\s.,]*$)/iu;
/** Where the list separator is a semicolon or a tab, a cell starts after each, whatever the quotes say. */
const INNER_FORMULA = /(?<=[;\t\r\n])(?=[ "]*[=+@-])/g;

/** An apostrophe is the one mark that every spreadsheet takes to mean text. */
function asText(text: string): string {
  return (NOT_TEXT.test(text) ? `'${text}` : text).replace(INNER_FORMULA, "'");
}

/** Without the byte order mark, Excel reads UTF-8 in the system's code page. */
function table(columns: string[], rows: (string | number)[][]): string {
  return stringify([columns, ...rows], { bom: true, record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ });
}

export function membersCsv(members: Member[], runningMonth: number): string {
  return table(
    ['account', 'name', 'roles', 'state', 'subscribed', 'paid_through_month', 'joined_at'],
    members.map(({ account, name, roles, closed, suspended, paidThrough, joinedAt }) => [
      account,
      asText(name),
      roles.join(' & '),
      closed ? 'closed' : suspended ? 'suspended' : 'open',
      paidThrough >= runningMonth && !closed ? 'yes' : 'no',
      paidThrough,
      joinedAt,
    ]),
  );
}

export function depositsCsv(deposits: RecordedDeposit[], library: Denomination): string {
  return table(
    ['recorded_at', 'account', 'name', 'amount', 'currency', 'reference', 'state', 'treasurer'],
    deposits.map(({ issuedAt, account, name, amount, readable, reference, state, treasurer }) => [
      issuedAt,
      account,
      asText(name),
      readable ? plainAmount(amount, library) : '',
      library.currency,
      asText(reference),
      state,
      treasurer,
    ]),
  );
}

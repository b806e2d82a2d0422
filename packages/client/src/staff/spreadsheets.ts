import type { Denomination } from '@rainforest/protocol/currencies';
import { stringify } from 'csv-stringify/browser/esm/sync';
import type { Invitation } from '../accounts/invitation.ts';
import { invitationLink } from '../accounts/invitation-link.ts';
import type { Member } from '../accounts/member.ts';
import type { Booking } from '../billing/bookkeeping.ts';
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
    ['account', 'name', 'roles', 'state', 'subscribed', 'paid_through_month', 'joined_at', 'member_number'],
    members.map(({ account, name, roles, closed, suspended, paidThrough, joinedAt, memberNumber }) => [
      account,
      asText(name),
      roles.join(' & '),
      closed ? 'closed' : suspended ? 'suspended' : 'open',
      paidThrough >= runningMonth && !closed ? 'yes' : 'no',
      paidThrough,
      joinedAt,
      asText(memberNumber),
    ]),
  );
}

export function depositsCsv(deposits: RecordedDeposit[], library: Denomination): string {
  return table(
    ['recorded_at', 'account', 'name', 'amount', 'currency', 'reference', 'state', 'treasurer', 'months'],
    deposits.map(({ issuedAt, account, name, amount, readable, reference, state, treasurer, months }) => [
      issuedAt,
      account,
      asText(name),
      readable ? plainAmount(amount, library) : '',
      library.currency,
      asText(reference),
      state,
      treasurer,
      months,
    ]),
  );
}

/** Each kind of amount has a column of its own, so that a column's sum means something. */
export function reportCsv(bookings: Booking[], library: Denomination): string {
  return table(
    [
      'at',
      'kind',
      'receipt',
      'account',
      'name',
      'months',
      'paid_in',
      'sold',
      'tax_percent',
      'tax',
      'refunded',
      'gift_codes',
      'currency',
      'reference',
    ],
    bookings.map(({ at, kind, amount, account = '', name = '', reference = '', receipt }) => {
      const amountIf = (...kinds: string[]): string =>
        amount !== null && kinds.some((wanted) => kind.endsWith(wanted)) ? plainAmount(amount, library) : '';
      const sale = receipt?.kind === 'payment' ? receipt : undefined;
      const sign = kind === 'voided sale' ? -1 : 1;
      return [
        at,
        kind,
        receipt?.number ?? '',
        account,
        asText(name),
        sale ? sign * sale.months : '',
        amountIf('deposit', 'card payment'),
        amountIf('sale'),
        sale ? sale.taxRate / 100 : '',
        sale ? plainAmount(sign * sale.tax, library) : '',
        amountIf('refund'),
        amountIf('gift code'),
        library.currency,
        asText(reference),
      ];
    }),
  );
}

/** For a mailing. Each link admits whoever uses it first. */
export function invitationsCsv(invitations: Invitation[], libraryUrl: string): string {
  return table(
    ['name', 'member_number', 'months', 'link', 'code', 'expires_at'],
    invitations.map(({ name, memberNumber, months, code, expiresAt }) => [
      asText(name),
      asText(memberNumber),
      months,
      invitationLink(code, libraryUrl),
      code,
      expiresAt,
    ]),
  );
}

import { CURRENCIES } from '@rainforest/protocol/currencies';
import { directionOf, isZero, notAnAmount, splitAmount, withDecimalMark } from '../amounts.ts';
import { dayReader, looksLikeDay } from '../days.ts';
import { tidy } from '../limits.ts';
import type { CsvShape, Entry, ReadOptions, Statement } from '../types.ts';
import { checkColumns, findColumns } from './columns.ts';
import { columnsNamed, currencyIn, keyOf } from './headings.ts';
import { readTable, type Table } from './table.ts';

type Layout = CsvShape['layout'];
type Cell = (column: number | undefined) => string;

const NOT_BOOKED =
  /pending|unbooked|not booked|processing|scheduled|hold|unclear|declin|denied|fail|cancel|reject|revers|revert|return|refund|vorgemerkt|ausstehend|storn|abgelehnt|attente|annul|pendiente/i;
const REVERSAL =
  /(?<!\p{L})(?:revers|chargeback|returned|storno|rücküberw|rueckueberw|rücklast|ruecklast|rückbuch|retoure|terugboek)/iu;
const BALANCE =
  /^(?:(?:opening|closing|starting|beginning|ending|final) balance|balance (?:brought|carried) forward|(?:anfangs|end)saldo|kontostand|total|summe)\b[^\p{L}]*$/iu;

export function readCsv(text: string, { layoutFor }: ReadOptions): Statement {
  const table = readTable(text);
  const { header, rows } = table;
  const names = header.slice(0, header.findLastIndex(Boolean) + 1).map(keyOf);
  const found = findColumns(table);
  // With no names to go by, files are alike if they hold the same kinds of thing in the same places.
  const signature = names.join() || JSON.stringify([header.length, found.columns.date, found.columns.amount]);
  const given = layoutFor?.(signature) ?? {};
  if (given.columns) checkColumns(given.columns, header.length);
  const layout = { ...given, columns: given.columns ?? found.columns };
  const { date, payer, payerAccount, reference } = layout.columns;
  const needsColumns = found.isGuess && !given.columns;
  const headings = header.map((name, column) => ({
    name,
    example: rows.find(({ cells }) => cells[column])?.cells[column] ?? '',
  }));
  return {
    format: 'CSV',
    dialect: JSON.stringify([signature, date, payer, payerAccount, reference, layout.dateOrder]),
    entries: needsColumns ? [] : entriesOf(table, layout),
    csv: { signature, headings, layout, needsColumns },
  };
}

function entriesOf({ preamble, header, rows }: Table, layout: Layout): Entry[] {
  const { columns } = layout;
  const dateColumns = [columns.date ?? 0, ...columnsNamed(header, 'date')];
  const dates = rows.flatMap(({ cells }) => dateColumns.map((column) => cells[column] ?? ''));
  const readDay = dayReader(dates, layout.dateOrder);
  const kinds = columnsNamed(header, 'kind');
  const filesCurrency =
    currencyIn(header[columns.amount ?? columns.credit ?? 0] ?? '') ?? currencyAbove(preamble);

  return rows.flatMap(({ row, cells }): Entry[] => {
    const cell: Cell = (column) => cells[column ?? -1] ?? '';
    const money = moneyOf(cell, layout);
    const isDated = looksLikeDay(cell(columns.date));
    const [reference, payer] = [tidy(...columns.reference.map(cell)), cell(columns.payer)];
    // Totals, balances and the small print are no bookings.
    if (!isDated && (money.isAbsent || cells.some((text) => BALANCE.test(text)))) return [];
    const { day, fault } = readDay(cell(columns.date));
    const status = cell(columns.status);
    const stated = [cell(columns.currency), ...money.currencies].filter(Boolean);
    const causes = [
      cells.slice(header.length).some(Boolean) &&
        'It has more cells than the header, so its columns may have slipped. A cell that holds the separator needs quotation marks.',
      NOT_BOOKED.test(status) && `The bank has not booked it: its status is “${status}”.`,
      BALANCE.test(reference) && 'It states a balance, and is no payment.',
      money.fault,
      fault,
    ];
    return [
      {
        row,
        day,
        amount: money.amount,
        // Some banks write every amount without a sign, and call the row a debit among its other types.
        isDebit: money.isDebit || kinds.some((column) => directionOf(cell(column)) === 'out'),
        currencies: cell(columns.currency) || !filesCurrency ? stated : [filesCurrency, ...stated],
        payer,
        payerAccount: cell(columns.payerAccount),
        reference,
        id: '',
        // In money that comes in, all but the first word is likely to be the payer's own.
        isReversal: REVERSAL.test(
          [money.isDebit ? reference : reference.split(' ')[0], ...kinds.map(cell)].join(' '),
        ),
        fault: causes.find(Boolean) || undefined,
      },
    ];
  });
}

type Money = Pick<Entry, 'amount' | 'isDebit' | 'currencies' | 'fault'> & { isAbsent?: boolean };

function moneyOf(cell: Cell, { columns, decimalMark }: Layout): Money {
  const unread = (fault: string): Money => ({ amount: '', isDebit: false, currencies: [], fault });
  const paidIn = cell(columns.amount ?? columns.credit).normalize('NFKC');
  const paidOut = cell(columns.debit).normalize('NFKC');
  if (!/\d/.test(paidIn + paidOut)) return { ...unread(notAnAmount(paidIn || paidOut)), isAbsent: true };
  const isOut = !isZero(paidOut);
  if (isOut && !isZero(paidIn)) return unread('It has an amount both paid in and paid out.');
  const text = isOut ? paidOut : paidIn || paidOut;
  const written = splitAmount(text);
  const amount = written && (decimalMark ? withDecimalMark(written.digits, decimalMark) : written.digits);
  if (!written || !amount) return unread(notAnAmount(text));
  const mark = cell(columns.direction);
  const isDebit = isOut || written.direction === 'out' || directionOf(mark) === 'out';
  const isUnmarked = columns.direction !== undefined && !isDebit && !directionOf(mark) && !written.direction;
  return {
    amount,
    isDebit,
    currencies: written.currencies,
    fault: isUnmarked ? `It is not clear whether “${mark}” marks money paid in or paid out.` : undefined,
  };
}

/** As in "Balance; 1,204.50 EUR" or "Currency; CHF". */
function currencyAbove(preamble: string[][]): string | undefined {
  const codes = preamble
    .flat()
    .map((cell) => /^(?:.*[\d:] ?)?([A-Z]{3})$/.exec(cell)?.[1] ?? '')
    .filter((code) => CURRENCIES.includes(code));
  return new Set(codes).size === 1 ? codes[0] : undefined;
}

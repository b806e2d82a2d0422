// Which column holds what: by its name where that is known, and otherwise by what is in it.
import { RainforestError } from '@rainforest/protocol/errors';
import { directionOf, splitAmount } from '../amounts.ts';
import { looksLikeDay } from '../days.ts';
import type { CsvColumns } from '../types.ts';
import { columnsNamed, isKnownHeading, isSameHeading } from './headings.ts';
import type { Table } from './table.ts';

const SAMPLE = 200;

/** Money is only ever taken from a column whose name is known. For any other, the result is a guess to confirm. */
export function findColumns({ header, rows }: Table): { columns: CsvColumns; isGuess: boolean } {
  const sample = rows.filter(({ cells }) => cells.some(looksLikeDay)).slice(0, SAMPLE);
  const values = header.map((_, column) => sample.map(({ cells }) => cells[column] ?? '').filter(Boolean));
  const mostly = (column: number, test: (cell: string) => unknown): boolean =>
    2 * (values[column]?.filter(test).length ?? 0) > (values[column]?.length ?? 0);
  const holding = (test: (cell: string) => unknown): number[] =>
    [...header.keys()].filter((column) => mostly(column, test));
  const named = (role: Parameters<typeof columnsNamed>[1]): number[] => columnsNamed(header, role);

  const days = holding(looksLikeDay);
  const marks = holding(directionOf);
  const numbers = holding(splitAmount).filter((column) => !days.includes(column));
  const [credit, debit] = [named('credit')[0], named('debit')[0]];
  const [amount, rival] = named('amount');
  // "Valuta" is a date in German, and a currency in Dutch.
  const date = named('date').find((column) => days.includes(column)) ?? named('date')[0];
  const currencies = named('currency').filter((column) => !days.includes(column));
  const columns: CsvColumns = {
    date: date ?? days[0],
    ...(credit !== undefined && (debit !== undefined || amount === undefined)
      ? { credit, debit }
      : { amount }),
    direction: named('direction')[0] ?? marks.find((column) => !isKnownHeading(header[column] ?? '')),
    // The balance may have a currency of its own.
    currency: currencies.find((column) => column === (amount ?? NaN) + 1) ?? currencies[0],
    status: named('status')[0],
    payer: named('payer')[0],
    payerAccount: named('payerAccount')[0],
    reference: named('reference').sort((a, b) => a - b),
  };
  if (columns.reference.length === 0) {
    const taken = [
      ...Object.values<unknown>({ ...columns }),
      ...days,
      ...marks,
      ...named('balance'),
      ...named('kind'),
    ];
    const isText = (cell: string): boolean => !/^[^\d]{0,4}[\d.,' ]*[.,]\d\d?[^\d]{0,4}$/.test(cell);
    columns.reference = holding(isText).filter((column) => !taken.includes(column));
  }
  const hasMoney = (columns.amount ?? columns.credit) !== undefined;
  const hasRival =
    columns.amount !== undefined &&
    rival !== undefined &&
    isSameHeading(header[rival], header[columns.amount]);
  if (!hasMoney) columns.amount = numbers.find((column) => !columns.reference.includes(column));
  return { columns, isGuess: !hasMoney || hasRival || columns.date === undefined };
}

export function checkColumns({ reference, ...single }: CsvColumns, width: number): void {
  const refuse = (message: string): never => {
    throw new RainforestError('BAD_INPUT', message);
  };
  const { date, amount, credit, debit } = single;
  if (date === undefined) refuse('Name the column that holds the date.');
  if ((amount === undefined) === (credit === undefined))
    refuse('Name either the column of amounts, or the column of money paid in.');
  const all = [...reference, ...Object.values<number | undefined>(single)].filter(
    (column) => column !== undefined,
  );
  if (all.some((column) => !Number.isInteger(column) || column < 0 || column >= width))
    refuse(`The file has only ${width} columns.`);
  if ([date, amount, credit, debit].some((column) => all.filter((other) => other === column).length > 1))
    refuse('A column of dates or amounts cannot hold anything else.');
}

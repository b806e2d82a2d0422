import {
  type CsvColumns,
  type CsvLayout,
  type CsvShape,
  type Facts,
  formatAmount,
  RainforestError,
  type RowChoice,
  type StatementRow,
} from '@rainforest/client';
import { openFile } from '@rainforest/client/node';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { Context, verb } from '../context.ts';
import { count, showProgress } from '../output.ts';

interface Options {
  dryRun?: boolean;
  assign?: [row: number, account: string][];
  remember?: boolean;
  skip?: number[];
  columns?: CsvColumns;
  dateOrder?: CsvLayout['dateOrder'];
  decimalMark?: 'point' | 'comma';
}

const ROLES = new Map<string, keyof CsvColumns>([
  ['date', 'date'],
  ['amount', 'amount'],
  ['paid-in', 'credit'],
  ['paid-out', 'debit'],
  ['sign', 'direction'],
  ['currency', 'currency'],
  ['status', 'status'],
  ['payer', 'payer'],
  ['payer-account', 'payerAccount'],
  ['reference', 'reference'],
]);

function parseColumns(text: string): CsvColumns {
  const columns: CsvColumns = { reference: [] };
  for (const pair of text.split(',')) {
    const [, name = '', number] = /^\s*([a-z-]+)=([1-9]\d*)\s*$/.exec(pair.toLowerCase()) ?? [];
    const role = ROLES.get(name);
    if (!role)
      throw new InvalidArgumentError(
        `Write it like date=1,reference=2,amount=3, with any of ${[...ROLES.keys()].join(', ')}.`,
      );
    if (role === 'reference') columns.reference.push(Number(number) - 1);
    else columns[role] = Number(number) - 1;
  }
  return columns;
}

function addAssignment(text: string, earlier: Options['assign'] = []): Options['assign'] {
  const [, row, account] = /^(\d+)=(.+)$/.exec(text) ?? [];
  if (!account) throw new InvalidArgumentError('Write it like 12=1234-5671.');
  return [...earlier, [Number(row), account]];
}

function addRow(text: string, earlier: number[] = []): number[] {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be the number of a row.');
  return [...earlier, Number(text)];
}

export function addStatementVerb(program: Command): void {
  verb(
    program,
    'statement <FILE>',
    'credit the payments in a bank statement: CSV, camt.053 or OFX (treasurer)',
    'rainforest statement december.csv --dry-run',
  )
    .option('--dry-run', 'show what would happen, and change nothing')
    .option('--assign <ROW=ACCOUNT>', 'credit a row to this account; may be repeated', addAssignment)
    .option('--remember', 'also credit later payments of the assigned rows’ payers to those accounts')
    .option('--skip <ROW>', 'leave a row out; may be repeated', addRow)
    .option(
      '--columns <LIST>',
      'for a CSV file that is not understood, as date=1,reference=2,amount=3',
      parseColumns,
    )
    .addOption(new Option('--date-order <FIRST>', 'what comes first in 01/02/2027').choices(['day', 'month']))
    .addOption(new Option('--decimal-mark <MARK>', 'for amounts like 1.200').choices(['point', 'comma']))
    .action(async (path: string, options: Options, command: Command) => {
      const context = new Context(command);
      const file = await openFile(path);
      const [library, { statements }] = [await context.facts(), await context.unlock()];
      const given = { layout: layoutOf(options), choices: choicesOf(options) };
      const onProgress = ({ done, total }: { done: number; total: number }): void => {
        showProgress(`Crediting ${done} of ${total}`);
      };
      const { rows, csv } = await (options.dryRun
        ? statements.preview(file, given)
        : statements.credit(file, { ...given, onProgress }));
      if (csv?.needsColumns) throw unknownColumns(csv);
      context.print(rows, [...rows.flatMap((row) => describe(row, library)), ...summaryOf(rows, options)]);
      const refused = rows.flatMap(({ error }) => error ?? []);
      if (refused[0]) {
        const message = `The library refused ${count(refused.length, 'payment')}. ${refused[0].message}`;
        throw new RainforestError(refused[0].code, message);
      }
    });
}

function layoutOf({ columns, dateOrder, decimalMark }: Options): CsvLayout {
  return {
    ...(columns && { columns }),
    ...(dateOrder && { dateOrder }),
    ...(decimalMark && { decimalMark: decimalMark === 'comma' ? ',' : '.' }),
  };
}

function choicesOf({ assign = [], skip = [], remember = false }: Options): Record<number, RowChoice> {
  const choices: Record<number, RowChoice> = {};
  for (const [row, account] of assign) choices[row] = { account, remember };
  for (const row of skip) choices[row] = 'skip';
  return choices;
}

function unknownColumns({ headings }: CsvShape): RainforestError {
  const columns = headings.map(({ name, example }, place) => `${place + 1} “${name || example}”`).join(', ');
  return new RainforestError(
    'BAD_INPUT',
    `It is not clear which columns hold the date and the amount. Name them once, as in --columns date=1,reference=2,amount=3. The file has: ${columns}.`,
  );
}

function describe(row: StatementRow, library: Facts): string[] {
  const unit = row.currency === library.currency ? library : row.currency;
  const facts = [
    `Row ${row.row}`,
    row.outcome.padEnd(9),
    row.day,
    row.amount !== null && formatAmount(row.amount, unit),
    row.account ? `${row.account} ${row.name}` : [row.payer, row.reference].filter(Boolean).join(': '),
    row.months > 0 && `bought ${count(row.months, 'month')}`,
  ];
  const remarks = [
    row.outcome !== 'repeated' && row.cause,
    row.warning,
    row.suggested && `If it is for account ${row.suggested}, add --assign ${row.row}=${row.suggested}`,
    row.error?.code === 'NEEDS_APPROVAL' && `Propose it with the reference "${row.depositReference ?? ''}".`,
  ];
  return [facts.filter(Boolean).join('  '), ...remarks.flatMap((remark) => (remark ? `    ${remark}` : []))];
}

function summaryOf(rows: StatementRow[], { dryRun }: Options): string[] {
  const counts = ['credited', 'repeated', 'unmatched', 'skipped'].map(
    (word) => `${rows.filter(({ outcome }) => outcome === word).length} ${word}`,
  );
  return [`${counts.join(', ')}.${dryRun ? ' This was a dry run, so nothing has changed.' : ''}`];
}

// Decides what becomes of each row of a statement. It changes nothing.
import type { Denomination } from '@rainforest/protocol/currencies';
import { RainforestError } from '@rainforest/protocol/errors';
import type { Entry, Statement } from '@rainforest/statement';
import { digitsOf } from '../ids.ts';
import { lettersAndDigits } from './digest.ts';
import { identifier } from './identity.ts';
import { DAY_MS, type EarlierDeposit, findLookalikes, NEAR_DAYS, type Payment } from './lookalikes.ts';
import { checkDigitFits, type Clues, type Match, matchOf, type Roll } from './matching.ts';
import type { RowChoice, StatementRow } from './types.ts';
import { worthReader } from './worth.ts';

/** What a plan needs to know of the library. */
export interface Records {
  library: Denomination;
  roll: Roll;
  payers: Record<string, string>;
  /** For each reference, whose deposit has it. */
  findReferences: (references: string[]) => Promise<({ account: string; state: string } | null)[]>;
  depositsSince: (time: number) => Promise<EarlierDeposit[]>;
}

export interface Plan {
  rows: StatementRow[];
  /** Those that she has asked to have remembered. */
  newPayers: Record<string, string>;
}

interface Line {
  entry: Entry;
  clues: Clues;
  row: StatementRow;
}

export async function planStatement(
  statement: Statement,
  choices: Record<number, RowChoice>,
  records: Records,
): Promise<Plan> {
  const { roll } = records;
  const lines = linesOf(statement, records);
  checkChoices(choices, lines, roll);
  const newPayers = Object.fromEntries(
    lines.flatMap(({ row, clues }) => {
      const choice = choices[row.row];
      const member = typeof choice === 'object' && choice.remember ? roll.find(choice.account) : undefined;
      return member && row.canRemember ? [[clues.payerKey, member.account]] : [];
    }),
  );
  const payable = lines.filter(({ row }) => row.outcome !== 'skipped');
  for (const { row, clues } of payable) {
    const choice = choices[row.row];
    const chosen = typeof choice === 'object' ? roll.find(choice.account) : undefined;
    const remembered = clues.isFinal
      ? undefined
      : (newPayers[clues.payerKey] ?? records.payers[clues.payerKey]);
    const payer = roll.find(remembered ?? '');
    settle(row, chosen ? matchOf(chosen, 'choice') : payer ? matchOf(payer, 'payer') : clues);
  }
  await markRepeated(payable, statement, records);
  holdReversed(lines);
  for (const { row } of payable) {
    if (choices[row.row] === 'skip' && row.outcome !== 'repeated')
      Object.assign(row, { outcome: 'skipped', cause: 'You left it out.', warning: null });
  }
  return { rows: lines.map(({ row }) => row), newPayers };
}

function linesOf({ entries }: Statement, { library, roll }: Records): Line[] {
  const worthOf = worthReader(library);
  return entries.map((entry) => {
    const { amount, currency, fault } = worthOf(entry);
    const clues = roll.cluesIn(entry);
    const row: StatementRow = {
      row: entry.row,
      outcome: fault ? 'skipped' : 'unmatched',
      amount,
      currency,
      account: null,
      name: '',
      day: entry.day || null,
      payer: entry.payer,
      reference: entry.reference,
      matchedBy: null,
      cause: fault ?? null,
      warning: null,
      suggested: null,
      canRemember: !fault && !clues.isFinal && clues.payerKey !== '',
      depositReference: null,
      months: 0,
    };
    return { entry, clues, row };
  });
}

function checkChoices(choices: Record<number, RowChoice>, lines: Line[], roll: Roll): void {
  const rows = new Map(lines.map(({ row }) => [String(row.row), row]));
  for (const [number, choice] of Object.entries(choices)) {
    const row = rows.get(number);
    if (!row) throw new RainforestError('BAD_INPUT', `The statement has no booking in row ${number}.`);
    if (choice === 'skip') continue;
    const refusal = (code: 'BAD_INPUT' | 'NOT_FOUND', why: string): RainforestError =>
      new RainforestError(code, `Row ${number} cannot go to account ${choice.account}. ${why}`);
    const [digits, member] = [digitsOf(choice.account), roll.find(choice.account)];
    if (row.cause) throw refusal('BAD_INPUT', row.cause);
    if (digits.length !== 8) throw refusal('BAD_INPUT', 'An account number has eight digits.');
    if (!checkDigitFits(digits)) throw refusal('BAD_INPUT', 'Its check digit does not fit.');
    if (!member || member.closed)
      throw refusal('NOT_FOUND', member ? 'It is closed.' : 'There is no such account.');
  }
}

function settle(row: StatementRow, { member, matchedBy = null, cause, suggested }: Match): void {
  row.outcome = member ? 'credited' : 'unmatched';
  row.account = member?.account ?? null;
  row.name = member?.name ?? '';
  row.matchedBy = matchedBy;
  row.cause = cause ?? null;
  row.suggested = suggested ?? null;
}

/** Her own choice of an account settles any doubt. */
function doubt(row: StatementRow, cause: string): void {
  if (row.matchedBy === 'choice') row.warning = cause;
  else settle(row, { cause, suggested: row.account ?? undefined });
}

async function markRepeated(lines: Line[], { format, dialect }: Statement, records: Records): Promise<void> {
  function repeat(row: StatementRow, account: string, cause: string): void {
    const name = records.roll.find(account)?.name ?? '';
    Object.assign(row, { outcome: 'repeated', account, name, cause, matchedBy: null, suggested: null });
  }
  const identify = identifier(dialect);
  const payments = lines.map(({ entry, row }) => {
    const amount = row.amount ?? 0;
    const identity = identify(entry, amount);
    row.depositReference = identity.reference;
    return { ...identity, amount, account: row.account ?? '', row };
  });
  const references = payments.map(({ reference }) => reference);
  const taken = await records.findReferences(references);
  const open: (Payment & { row: StatementRow })[] = [];
  for (const [place, payment] of payments.entries()) {
    const first = taken[place];
    if (!first) open.push(payment);
    else repeat(payment.row, first.account, 'It was credited before.');
    if (first?.state === 'void')
      payment.row.warning = 'That deposit was voided. If the money is owed, record it by hand.';
  }
  if (open.length === 0) return;

  const days = payments.map(({ day }) => day).sort();
  const [first = '', last = ''] = [days[0], days.at(-1)];
  // No deposit is older than its payment, but for a bank that books ahead.
  const earliest = open.reduce((time, { day }) => Math.min(time, Date.parse(day)), Date.now());
  const own = new Set(references);
  const deposits = (await records.depositsSince(earliest - 2 * NEAR_DAYS * DAY_MS)).filter(
    ({ reference }) => !own.has(reference),
  );
  const lookalikes = findLookalikes(open, deposits, { format, days: [first, last] });
  for (const payment of open) {
    const { row } = payment;
    const lookalike = lookalikes.get(payment);
    if (lookalike?.verdict === 'same') repeat(row, lookalike.account, lookalike.why);
    else if (lookalike?.verdict === 'doubtful') doubt(row, lookalike.why);
    else if (lookalike) row.warning = lookalike.why;
  }
}

/** A payment that the bank takes back in the same file is no money in hand. */
function holdReversed(lines: Line[]): void {
  const keysOf = ({ row, clues, entry }: Line): string[] =>
    [clues.member?.account ?? '', entry.payerAccount, entry.payer]
      .map(lettersAndDigits)
      .filter(Boolean)
      .map((who) => `${Math.abs(row.amount ?? 0)} ${who}`);
  const reversals = lines.filter(({ entry }) => entry.isReversal && entry.isDebit);
  const byKey = new Map(reversals.flatMap((line) => keysOf(line).map((key) => [key, line.row] as const)));
  for (const { row } of reversals)
    row.cause = 'It takes back a payment. If that was credited, void its deposit.';
  for (const line of lines.filter(({ row }) => row.outcome === 'credited')) {
    const reversal = keysOf(line)
      .map((key) => byKey.get(key))
      .find((row) => row && (row.day ?? '') >= line.entry.day);
    if (reversal) doubt(line.row, `The bank seems to have taken it back, in row ${reversal.row}.`);
  }
}

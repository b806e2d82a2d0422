// Previews and credits a statement, with the ledger.
import type { ByteSource } from '@rainforest/protocol/bytes';
import { readStatement } from '@rainforest/statement';
import { toMember } from '../accounts/member.ts';
import type { Actor } from '../actor.ts';
import { depositMany } from '../billing/deposit-many.ts';
import { plainAmount } from '../billing/money.ts';
import { findReferences } from '../billing/references.ts';
import { readFacts } from '../facts.ts';
import { everyItem } from '../staff/cursor.ts';
import { readRoll } from '../staff/roll.ts';
import { Treasury } from '../staff/treasury.ts';
import { identityIn } from './identity.ts';
import type { EarlierDeposit } from './lookalikes.ts';
import { Roll } from './matching.ts';
import { changeMemory, layoutKey, readMemory } from './memory.ts';
import { type Plan, planStatement } from './plan.ts';
import type { CreditOptions, StatementOptions, StatementReport } from './types.ts';

async function depositsSince(actor: Actor, time: number): Promise<EarlierDeposit[]> {
  const treasury = new Treasury(() => actor);
  const deposits: EarlierDeposit[] = [];
  for await (const deposit of everyItem((query) => treasury.deposits(query))) {
    if (Date.parse(deposit.issuedAt) < time) break;
    // A statement's deposit that was voided must not come back through another file.
    if (identityIn(deposit.reference) ?? (!deposit.byCard && deposit.state !== 'void'))
      deposits.push(deposit);
  }
  return deposits;
}

async function plan(
  actor: Actor,
  file: ByteSource,
  { layout, choices = {} }: StatementOptions,
): Promise<Plan & { report: StatementReport; roll: Roll; buyMonths: boolean }> {
  const { payers, layouts } = await readMemory(actor);
  const statement = await readStatement(file, {
    layoutFor: (signature) => ({ ...layouts[layoutKey(signature)], ...layout }),
  });
  const [library, members] = await Promise.all([readFacts(actor.enclave), readRoll(actor.enclave)]);
  // This refuses a library that has yet to settle its decimals, once rather than in every row.
  plainAmount(0, library);
  const roll = new Roll(members.map(toMember));
  const planned = await planStatement(statement, statement.csv?.needsColumns ? {} : choices, {
    library,
    roll,
    payers,
    findReferences: (references) => findReferences(actor, references),
    depositsSince: (time) => depositsSince(actor, time),
  });
  return {
    ...planned,
    roll,
    buyMonths: library.paymentsBuyMonths,
    report: { format: statement.format, rows: planned.rows, csv: statement.csv ?? null },
  };
}

export async function preview(
  actor: Actor,
  file: ByteSource,
  options: StatementOptions,
): Promise<StatementReport> {
  return (await plan(actor, file, options)).report;
}

export async function credit(
  actor: Actor,
  file: ByteSource,
  options: CreditOptions,
): Promise<StatementReport> {
  const { report, newPayers, roll, buyMonths } = await plan(actor, file, options);
  const { csv, rows } = report;
  if (csv?.needsColumns) return report;
  options.signal?.throwIfAborted();
  const key = csv && Object.keys(options.layout ?? {}).length > 0 && layoutKey(csv.signature);
  if (key || Object.keys(newPayers).length > 0) {
    await changeMemory(actor, ({ payers, layouts }) => ({
      payers: Object.fromEntries(
        Object.entries({ ...payers, ...newPayers }).filter(([, account]) => !roll.find(account)?.closed),
      ),
      layouts: key ? { ...layouts, [key]: { ...layouts[key], ...options.layout } } : layouts,
    }));
  }

  // The oldest first, whichever way the bank sorts, so that receipts are numbered in order.
  const due = rows
    .filter(({ outcome }) => outcome === 'credited')
    .sort((a, b) => Date.parse(a.day ?? '') - Date.parse(b.day ?? ''));
  const orders = due.map(({ account, amount, depositReference }) => ({
    account: account ?? '',
    amount: amount ?? 0,
    reference: depositReference ?? '',
    buyMonths,
  }));
  const results = await depositMany(actor, orders, options);
  for (const [place, row] of due.entries()) {
    const result = results[place];
    if (!result) continue;
    if ('error' in result) {
      Object.assign(row, { outcome: 'skipped', cause: result.error.message, error: result.error });
    } else if (result.repeated) {
      const name = roll.find(result.account)?.name ?? '';
      Object.assign(row, {
        outcome: 'repeated',
        account: result.account,
        name,
        cause: 'It was credited before.',
      });
    } else row.months = result.months;
  }
  return report;
}

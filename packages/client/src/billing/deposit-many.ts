import { randomBytes } from '@rainforest/protocol/bytes';
import { actions, present } from '@rainforest/protocol/channel';
import { type Failure, RainforestError } from '@rainforest/protocol/errors';
import { Max } from '@rainforest/protocol/limits';
import type { Payee } from '@rainforest/protocol/messages';
import { retryConflicts } from '../actions/conflicts.ts';
import type { Actor } from '../actor.ts';
import { batchesOf, writeOrHalve } from '../batches.ts';
import { digitsOf } from '../ids.ts';
import { proveAllowance, readAllowance } from './allowance.ts';
import { type Deposit, depositFrom, type DepositOrder, makeDeposit } from './deposit.ts';
import type { MadeDeposit } from './deposit-request.ts';
import { checkPositiveAmount } from './money.ts';
import { foldReference } from './reference-tags.ts';
import { findReferences } from './references.ts';
import { checkReference, DEPOSIT_ID_SIZE, type RecordedDeposit } from './treasury-record.ts';
import { openTreasury } from './treasury-state.ts';

export type DepositResult = Deposit | { error: Failure };

export interface DepositManyOptions {
  /** Stops before the next write. What is recorded stays. */
  signal?: AbortSignal;
  onProgress?: (progress: { done: number; total: number }) => void;
}

interface Line {
  order: DepositOrder & { reference: string };
  result?: DepositResult;
}

/** Under an allowance each deposit brings up to two proofs, where a gift code brings one. */
const DEPOSITS_WITH_PROOFS = Max.GIFTS_PER_REQUEST / 2;

const failed = (code: Failure['code'], message: string): DepositResult => ({ error: { code, message } });

export async function depositMany(
  actor: Actor,
  orders: DepositOrder[],
  { signal, onProgress }: DepositManyOptions = {},
): Promise<DepositResult[]> {
  const lines = orders.map(lineOf);
  const { allowance } = await openTreasury(actor);
  let done = 0;
  onProgress?.({ done, total: lines.length });
  for (const batch of batchesOf(lines, allowance ? DEPOSITS_WITH_PROOFS : Max.DEPOSITS_PER_REQUEST)) {
    // A reference that comes twice waits for the next round, and then finds the first on the ledger.
    for (let due = firstOfEachReference(batch); due.length > 0; due = firstOfEachReference(batch)) {
      await writeOrHalve(
        due,
        (part) => {
          signal?.throwIfAborted();
          return retryConflicts(() => record(actor, part), 2);
        },
        (line, error) => (line.result = { error }),
      );
    }
    onProgress?.({ done: (done += batch.length), total: lines.length });
  }
  return lines.map(({ result }) => present(result));
}

function lineOf(order: DepositOrder): Line {
  try {
    checkPositiveAmount(order.amount, 'A deposit');
    const reference = checkReference(order.reference);
    if (!foldReference(reference))
      throw new RainforestError('BAD_INPUT', 'Each of several deposits needs a reference.');
    return { order: { ...order, reference } };
  } catch (error) {
    if (!(error instanceof RainforestError)) throw error;
    return { order: { ...order, reference: '' }, result: failed(error.code, error.message) };
  }
}

function firstOfEachReference(lines: Line[]): Line[] {
  const firsts = new Map<string, Line>();
  for (const line of lines.filter(({ result }) => !result)) {
    const key = foldReference(line.order.reference);
    if (!firsts.has(key)) firsts.set(key, line);
  }
  return [...firsts.values()];
}

/** Gives every line its result, or none of them. */
async function record(actor: Actor, lines: Line[]): Promise<void> {
  const treasury = await openTreasury(actor);
  const [taken, { payees, facts }, allowed] = await Promise.all([
    findReferences(
      actor,
      lines.map(({ order }) => order.reference),
      treasury,
    ),
    actor.enclave.read(actions.findPayees, { accounts: lines.map(({ order }) => order.account) }),
    treasury.allowance && readAllowance(actor),
  ]);
  let left = allowed?.left ?? Infinity;
  const results = new Map<Line, DepositResult>();
  const made: (MadeDeposit & { line: Line })[] = [];
  for (const [place, line] of lines.entries()) {
    const [{ order }, first, payee] = [line, taken[place], present(payees[place])];
    const result = first ? repeatOf(first, order) : refusalOf(order, payee, left);
    if (result) {
      results.set(line, result);
      continue;
    }
    left -= order.amount;
    const { account, encapsulationKey, suspended } = payee;
    const prices = order.buyMonths && !suspended ? present(facts) : undefined;
    const draft = { ...order, account, encapsulationKey, prices, treasury };
    made.push({ ...(await makeDeposit(actor, draft, randomBytes(DEPOSIT_ID_SIZE))), line });
  }
  if (made.length > 0) {
    const { deposits } = await actor.enclave.write(actions.issueDeposits, {
      deposits: made.map(({ request }) => request),
      allowance: await proveAllowance(actor, treasury, { issues: made }),
    });
    for (const [place, { line, request }] of made.entries()) {
      const order = { account: request.account, amount: line.order.amount };
      results.set(line, await depositFrom(treasury, order, request, present(deposits[place])));
    }
  }
  for (const [line, result] of results) line.result = result;
}

function repeatOf(
  { id, account, amount, months, price, byCard, state }: RecordedDeposit,
  order: DepositOrder,
): DepositResult {
  if (state === 'void') return failed('CONFLICT', 'The deposit with that reference was voided.');
  const differs = digitsOf(account) !== digitsOf(order.account) || amount !== order.amount;
  return { deposit: id, account, amount, months, price, byCard, repeated: true, differs };
}

function refusalOf(
  { amount }: DepositOrder,
  { account, closed }: Payee,
  left: number,
): DepositResult | undefined {
  if (!account) return failed('NOT_FOUND', 'The library has no account with that number.');
  if (closed) return failed('NOT_FOUND', `The account ${account} is closed.`);
  if (amount > left)
    return failed('NEEDS_APPROVAL', 'An amount past your monthly allowance needs the committee’s approval.');
  return undefined;
}

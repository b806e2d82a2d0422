// A treasurer's allowance is a commitment on the ledger. She proves that each amount fits in it, and shows neither.
import { create } from '@bufbuild/protobuf';
import { concatBytes } from '@noble/hashes/utils.js';
import { loadProofs, type Opening } from '@rainforest/pq-wasm/proof';
import { type Bytes, fields, randomBytes, uint32 } from '@rainforest/protocol/bytes';
import { actions, present } from '@rainforest/protocol/channel';
import { ignoring } from '@rainforest/protocol/errors';
import { type Allowance, type AllowanceSpend, AllowanceSpendSchema } from '@rainforest/protocol/messages';
import { derive, KEY_SIZE, unwrap, wrap } from '@rainforest/protocol/symmetric';
import type { Holder } from '../accounts/former-keys.ts';
import type { Actor } from '../actor.ts';
import { openingIn } from './funds.ts';
import { readTreasuryKeys } from './treasury-key.ts';
import type { TreasuryKey } from './treasury-record.ts';
import type { TreasuryState } from './treasury-state.ts';

/** A deposit or gift code, with its opening's seed. */
export interface Issue {
  id: Uint8Array;
  seed: Uint8Array;
  amount: number;
  /** Of the months that it buys besides, if it buys any. */
  price?: number | undefined;
}

interface Order {
  issues: Issue[];
  /** What later requests of the same order will take, so that it is issued whole or not at all. */
  reserve?: number;
}

const memoKey = (treasuryKey: Uint8Array): Bytes =>
  derive(treasuryKey, fields('rainforest-allowance-key-v1'));
const memoContext = ({ account }: Holder): Bytes => fields('rainforest-allowance-v1', account);

/** The enclave cannot check a memo. A false one costs her the rest of the month's allowance, and blocks nothing else. */
async function openAllowance(
  actor: Holder,
  keys: TreasuryKey[],
  allowance: Allowance,
): Promise<Opening | undefined> {
  const [{ counter, memo, commitment }, proofs] = [present(allowance.left), await loadProofs()];
  if (counter === 0n) return proofs.publicOpening(allowance.limit);
  let opened: Bytes | undefined;
  for (const { key } of keys)
    opened ??= await unwrap(memoKey(key), memoContext(actor), memo, 'The allowance').catch(
      ignoring('DAMAGED'),
    );
  return openingIn(opened, commitment);
}

export async function readAllowance(actor: Actor): Promise<{ limit: number; left: number } | null> {
  const { keys, ledger } = await readTreasuryKeys(actor);
  const { allowance } = ledger;
  if (!allowance) return null;
  return { limit: allowance.limit, left: (await openAllowance(actor, keys, allowance))?.amount ?? 0 };
}

/**
 * Undefined if nothing caps her, and if the order is not covered. That one goes without a proof, and the enclave
 * refuses it, unless it has taken it before.
 */
export async function proveAllowance(
  actor: Holder,
  { key, keys, allowance: isCapped }: Omit<TreasuryState, 'epoch'>,
  { issues, reserve = 0 }: Order,
): Promise<AllowanceSpend | undefined> {
  // An earlier request of the same order may have spent from it.
  const allowance = isCapped && (await actor.enclave.read(actions.getStatus, {})).allowance;
  if (!allowance) return undefined;
  const [opened, proofs] = await Promise.all([openAllowance(actor, keys, allowance), loadProofs()]);
  const takings = issues.flatMap(({ id, seed, amount, price }) => [
    { id, opening: proofs.depositOpening(seed, amount) },
    ...(price === undefined ? [] : [{ id, opening: proofs.publicOpening(price) }]),
  ]);
  if (!opened || opened.amount < takings.reduce((sum, { opening }) => sum + opening.amount, reserve))
    return undefined;
  const { counter } = present(allowance.left);
  const owner = { channel: actor.enclave.libraryId, account: actor.account };
  let [left, seed] = [opened, new Uint8Array()];
  const steps = takings.map(({ id, opening }, index) => {
    const before = left;
    seed = randomBytes(KEY_SIZE);
    left = proofs.depositOpening(seed, before.amount - opening.amount);
    const context = { ...owner, depositId: id, counter: counter + BigInt(index) };
    const proof = proofs.proveAllow(context, before, left, opening);
    return { commitment: proofs.commit(left), proof };
  });
  const memo = await wrap(memoKey(key), memoContext(actor), concatBytes(seed, uint32(left.amount)));
  return create(AllowanceSpendSchema, {
    month: allowance.month,
    limit: allowance.limit,
    counter,
    steps,
    memo,
  });
}

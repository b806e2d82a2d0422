// What a member can spend: her balance, which only she can open, and deposits that wait beside it.
import { concatBytes } from '@noble/hashes/utils.js';
import { loadProofs, type Opening } from '@rainforest/pq-wasm/proof';
import { fields, readUint32, sameBytes, uint32, uint64, type Bytes } from '@rainforest/protocol/bytes';
import { present } from '@rainforest/protocol/channel';
import { ignoring, RainforestError } from '@rainforest/protocol/errors';
import type { Balance, GetStatusResponse, Parcel, PendingDeposit } from '@rainforest/protocol/messages';
import { type OpeningKeys, openParcel, sealParcel } from '@rainforest/protocol/stored';
import { KEY_SIZE, unwrap, wrap } from '@rainforest/protocol/symmetric';
import { keyHistory, openWithAny, type KeyHistory } from '../accounts/former-keys.ts';
import type { Actor } from '../actor.ts';

export interface OpenBalance extends Opening {
  counter: bigint;
}

export interface OpenDeposit extends Opening {
  id: Uint8Array;
}

export interface Funds {
  balance: OpenBalance;
  /** Oldest first. */
  deposits: OpenDeposit[];
  total: number;
}

export async function readFunds(actor: Actor, status: GetStatusResponse): Promise<Funds> {
  const history = await keyHistory(actor, status.formerKeys);
  const balance = await openWithAny(history, (keys) => openBalance(actor, keys, present(status.balance)));
  const opened = await Promise.all(status.deposits.map((deposit) => openDeposit(actor, history, deposit)));
  // A payment that went wholly on months leaves a deposit of nothing, which is not worth a proof.
  const deposits = opened.filter((deposit): deposit is OpenDeposit => Boolean(deposit?.amount));
  return { balance, deposits, total: deposits.reduce((sum, { amount }) => sum + amount, balance.amount) };
}

export async function balanceAt(
  actor: Actor,
  counter: bigint,
  amount: number,
  keys: OpeningKeys = actor.keys,
): Promise<OpenBalance> {
  const { account, enclave } = actor;
  const input = { seed: keys.secret('balance'), channel: enclave.libraryId, account, counter, amount };
  return { ...(await loadProofs()).balanceOpening(input), counter };
}

function memoContext({ enclave, account }: Actor, counter: bigint): Bytes {
  return fields('rainforest-memo-v1', enclave.libraryId, account, uint64(counter));
}

export function writeMemo(actor: Actor, { counter, amount }: OpenBalance): Promise<Bytes> {
  return wrap(actor.keys.secret('memo'), memoContext(actor, counter), uint32(amount));
}

async function openBalance(
  actor: Actor,
  keys: OpeningKeys,
  { counter, memo, commitment }: Balance,
): Promise<OpenBalance> {
  const context = memoContext(actor, counter);
  const amount = counter ? readUint32(await unwrap(keys.secret('memo'), context, memo, 'The balance')) : 0;
  const balance = await balanceAt(actor, counter, amount, keys);
  if (!sameBytes((await loadProofs()).commit(balance), commitment)) {
    throw new RainforestError('DAMAGED', 'The balance is damaged: its memo does not fit its commitment.');
  }
  return balance;
}

export function sealDepositOpening(
  libraryId: string,
  encapsulationKey: Uint8Array,
  { seed, amount }: { seed: Uint8Array; amount: number },
): Promise<Parcel> {
  return sealParcel(encapsulationKey, { libraryId, purpose: 'deposit' }, concatBytes(seed, uint32(amount)));
}

/** The enclave cannot check an opening. One that is false is worth nothing, and must not block the rest. */
export async function openDeposit(
  actor: Actor,
  history: KeyHistory,
  deposit: PendingDeposit,
): Promise<OpenDeposit | undefined> {
  const label = { libraryId: actor.enclave.libraryId, purpose: 'deposit' } as const;
  const contents = await openWithAny(history, (keys) => openParcel(keys, label, deposit.opening)).catch(
    ignoring('DAMAGED'),
  );
  const opening = await openingIn(contents, deposit.commitment);
  return opening && { ...opening, id: deposit.id };
}

/** Reads a seed and an amount. Undefined unless they open the commitment. */
export async function openingIn(
  contents: Uint8Array | undefined,
  commitment: Uint8Array,
): Promise<Opening | undefined> {
  if (contents?.length !== KEY_SIZE + 4) return undefined;
  const proofs = await loadProofs();
  const opening = proofs.depositOpening(
    contents.subarray(0, KEY_SIZE),
    readUint32(contents.subarray(KEY_SIZE)),
  );
  return sameBytes(proofs.commit(opening), commitment) ? opening : undefined;
}

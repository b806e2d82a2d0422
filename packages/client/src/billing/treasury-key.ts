// Treasurers share a key that the enclave never sees. It names deposits and keeps their amounts.
import { concatBytes } from '@noble/hashes/utils.js';
import { keyHistory, openWithAny } from '../accounts/former-keys.ts';
import { openParcel, sealParcel } from '../accounts/parcel.ts';
import { actions, present } from '../actions/enclave.ts';
import type { Actor } from '../actor.ts';
import { fields, randomBytes, readUint32, uint32, utf8, type Bytes } from '../bytes.ts';
import { RainforestError } from '../errors.ts';
import type { Parcel } from '../gen/rainforest/library/v1/accounts_pb.ts';
import type { GetStatusResponse } from '../gen/rainforest/library/v1/billing_pb.ts';
import { derive, KEY_SIZE, unwrap, wrap } from '../symmetric.ts';

export const DEPOSIT_ID_SIZE = 16;
/** Every record has this size, so that it does not tell the length of its reference. */
export const MAX_REFERENCE_BYTES = 200;

const labelFor = ({ enclave: { libraryId } }: Actor) => ({ libraryId, purpose: 'treasury-key' }) as const;

/** Undefined for a member who is no treasurer. */
async function openTreasuryKey(
  actor: Actor,
  { treasuryKey, formerKeys }: GetStatusResponse,
): Promise<Bytes | undefined> {
  return (
    treasuryKey &&
    openWithAny(await keyHistory(actor, formerKeys), (keys) => openParcel(keys, labelFor(actor), treasuryKey))
  );
}

/** Pass her status if it is at hand. */
export async function requireTreasuryKey(actor: Actor, status?: GetStatusResponse): Promise<Bytes> {
  const key = await openTreasuryKey(actor, status ?? (await actor.enclave.read(actions.getStatus, {})));
  if (!key) throw new RainforestError('FORBIDDEN', 'Only a treasurer may do this.');
  return key;
}

/** For a new treasurer. Undefined if the actor is none herself; the enclave then says whether it was needed. */
export async function treasuryKeyFor(actor: Actor, account: string): Promise<Parcel | undefined> {
  const [{ member }, status] = await Promise.all([
    actor.enclave.read(actions.findMember, { account }),
    actor.enclave.read(actions.getStatus, {}),
  ]);
  const key = await openTreasuryKey(actor, status);
  return key && sealParcel(present(member).encapsulationKey, labelFor(actor), key);
}

export function newTreasuryKey(actor: Actor): Promise<Parcel> {
  return sealParcel(actor.keys.encapsulationKey, labelFor(actor), randomBytes(KEY_SIZE));
}

/** One reference gives one id, whichever treasurer enters it. */
export function depositIdOf(treasuryKey: Uint8Array, reference: string): Bytes {
  return derive(treasuryKey, fields('rainforest-deposit-id-v1', reference), DEPOSIT_ID_SIZE);
}

const recordKey = (treasuryKey: Uint8Array): Bytes =>
  derive(treasuryKey, fields('rainforest-treasury-record-key-v1'));
const recordContext = (depositId: Uint8Array): Bytes => fields('rainforest-treasury-record-v1', depositId);

export function sealRecord(
  treasuryKey: Uint8Array,
  id: Uint8Array,
  amount: number,
  reference: string,
): Promise<Bytes> {
  const text = utf8(reference);
  const record = concatBytes(
    uint32(amount),
    uint32(text.length),
    text,
    new Uint8Array(MAX_REFERENCE_BYTES - text.length),
  );
  return wrap(recordKey(treasuryKey), recordContext(id), record);
}

export async function openRecord(
  treasuryKey: Uint8Array,
  id: Uint8Array,
  sealed: Uint8Array,
): Promise<{ amount: number; reference: string }> {
  const record = await unwrap(recordKey(treasuryKey), recordContext(id), sealed, 'The deposit’s record');
  const text = record.subarray(8, 8 + readUint32(record.subarray(4)));
  return { amount: readUint32(record), reference: new TextDecoder().decode(text) };
}

// Treasurers share a key that the enclave never sees. It names deposits and keeps their amounts.
import { concatBytes } from '@noble/hashes/utils.js';
import { openParcel } from '../accounts/parcel.ts';
import { actions } from '../actions/enclave.ts';
import type { Actor } from '../actor.ts';
import { fields, readUint32, uint32, utf8, type Bytes } from '../bytes.ts';
import { derive, unwrap, wrap } from '../symmetric.ts';

const DEPOSIT_ID_SIZE = 16;
/** Every record has this size, so that it does not tell the length of its reference. */
export const MAX_REFERENCE_BYTES = 200;

/** Undefined for a member who is no treasurer. */
export async function openTreasuryKey({ enclave, keys }: Actor): Promise<Bytes | undefined> {
  const { treasuryKey } = await enclave.read(actions.getStatus, {});
  return (
    treasuryKey && openParcel(keys, { libraryId: enclave.libraryId, purpose: 'treasury-key' }, treasuryKey)
  );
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

export async function recordedAmount(
  treasuryKey: Uint8Array,
  id: Uint8Array,
  record: Uint8Array,
): Promise<number> {
  return readUint32(await unwrap(recordKey(treasuryKey), recordContext(id), record, 'The deposit’s record'));
}

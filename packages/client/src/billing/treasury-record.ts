// What treasurers keep of a deposit or gift code: its amount, and its reference or code.
import { concatBytes } from '@noble/hashes/utils.js';
import { fields, readUint32, uint32, utf8, type Bytes } from '@rainforest/protocol/bytes';
import { ignoring } from '@rainforest/protocol/errors';
import { derive, unwrap, wrap } from '@rainforest/protocol/symmetric';
import type { TreasuryKey } from './treasury-key.ts';

export const DEPOSIT_ID_SIZE = 16;
/** Every record has this size, so that it does not tell the length of its reference. */
export const MAX_REFERENCE_BYTES = 200;

interface RecordedMoney {
  id: string;
  amount: number;
  /** False if its record is under a treasury key that she lacks. The amount is then 0, and the reference or code empty. */
  readable: boolean;
  /** The account of whoever recorded it. */
  treasurer: string;
  issuedAt: string;
  /** Only what is unspent can be voided. A gift code is spent once it is redeemed. */
  state: 'unspent' | 'spent' | 'void';
}

export interface RecordedDeposit extends RecordedMoney {
  account: string;
  name: string;
  reference: string;
}

export interface RecordedGift extends RecordedMoney {
  code: string;
  /** It is unspent, and a treasurer who has been shut out since could read it. */
  exposed: boolean;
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

/** Undefined if none of the keys opens it. */
export async function openRecord(
  keys: TreasuryKey[],
  id: Uint8Array,
  sealed: Uint8Array,
): Promise<{ amount: number; reference: string } | undefined> {
  for (const { key } of keys) {
    const record = await unwrap(recordKey(key), recordContext(id), sealed, 'The record').catch(
      ignoring('DAMAGED'),
    );
    if (!record) continue;
    const text = record.subarray(8, 8 + readUint32(record.subarray(4)));
    return { amount: readUint32(record), reference: new TextDecoder().decode(text) };
  }
  return undefined;
}

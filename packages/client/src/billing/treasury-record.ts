// What treasurers keep of a deposit or gift code: its amount, and its reference or code.
import { concatBytes } from '@noble/hashes/utils.js';
import { fields, readUint32, uint32, utf8, type Bytes } from '@rainforest/protocol/bytes';
import { ignoring, RainforestError } from '@rainforest/protocol/errors';
import { derive, unwrap, wrap } from '@rainforest/protocol/symmetric';

export const DEPOSIT_ID_SIZE = 16;
/** Every record has this size, so that it does not tell the length of its reference. */
const MAX_REFERENCE_BYTES = 200;

interface RecordedMoney {
  id: string;
  amount: number;
  /** False if its record is under a treasury key that she lacks. The amount is then 0, and the reference or code empty. */
  readable: boolean;
  /** The account of whoever recorded it. */
  treasurer: string;
  issuedAt: string;
  /** Null unless it is void, and if an earlier release voided it. */
  voidedAt: string | null;
  /** Only what is unspent can be voided. A gift code is spent once it is redeemed. */
  state: 'unspent' | 'spent' | 'void';
}

export interface RecordedDeposit extends RecordedMoney {
  account: string;
  name: string;
  reference: string;
  /** What it bought at once. `amount` includes the price. */
  months: number;
  price: number;
  /** The steward recorded it, and the reference is the provider's. */
  byCard: boolean;
}

export interface RecordedGift extends RecordedMoney {
  code: string;
  /** It is unspent, and a treasurer who has been shut out since could read it. */
  exposed: boolean;
}

export interface TreasuryKey {
  epoch: number;
  key: Bytes;
}

export interface TreasuryRecord {
  amount: number;
  reference: string;
}

const recordKey = (treasuryKey: Uint8Array): Bytes =>
  derive(treasuryKey, fields('rainforest-treasury-record-key-v1'));
const recordContext = (depositId: Uint8Array): Bytes => fields('rainforest-treasury-record-v1', depositId);

export function checkReference(typed = ''): string {
  const reference = typed.normalize('NFC').trim();
  if (utf8(reference).length <= MAX_REFERENCE_BYTES) return reference;
  throw new RainforestError('TOO_LARGE', `A reference may have at most ${MAX_REFERENCE_BYTES} bytes.`);
}

export function encodeRecord({ amount, reference }: TreasuryRecord): Bytes {
  const text = utf8(reference);
  return concatBytes(
    uint32(amount),
    uint32(text.length),
    text,
    new Uint8Array(MAX_REFERENCE_BYTES - text.length),
  );
}

export function decodeRecord(record: Uint8Array): TreasuryRecord | undefined {
  if (record.length < 8) return undefined;
  const text = record.subarray(8, 8 + readUint32(record.subarray(4)));
  return { amount: readUint32(record), reference: new TextDecoder().decode(text) };
}

export function sealRecord(
  treasuryKey: Uint8Array,
  id: Uint8Array,
  amount: number,
  reference: string,
): Promise<Bytes> {
  return wrap(recordKey(treasuryKey), recordContext(id), encodeRecord({ amount, reference }));
}

/** Undefined if none of the keys opens it. */
export async function openRecord(
  keys: TreasuryKey[],
  id: Uint8Array,
  sealed: Uint8Array,
): Promise<TreasuryRecord | undefined> {
  for (const { key } of keys) {
    const record = await unwrap(recordKey(key), recordContext(id), sealed, 'The record').catch(
      ignoring('DAMAGED'),
    );
    if (record) return decodeRecord(record);
  }
  return undefined;
}

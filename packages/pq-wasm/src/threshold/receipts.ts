// A receipt shows that the ledger has pinned one view of a run for good.
import type { Bytes } from '../liboqs-bytes.ts';
import { distinct, fields, same, u8 } from './bytes.ts';
import { refuse } from './errors.ts';
import type { Primitives } from './primitives.ts';

export interface Witnesses {
  /** More than half of them. */
  quorum: number;
  /** ML-DSA-65. */
  keys: readonly Uint8Array[];
}

export interface Receipt {
  witnesses: Witnesses;
  /** In the order of the keys, with gaps for witnesses that did not sign. */
  signatures: readonly (Uint8Array | undefined)[];
}

export interface Pin {
  run: Uint8Array;
  view: Uint8Array;
}

const MAX_WITNESSES = 255;

export function witnessesHash(use: Primitives, { quorum, keys }: Witnesses): Bytes {
  const sized =
    keys.length <= MAX_WITNESSES && keys.every((key) => key.length === use.mlDsa65.sizes.publicKey);
  if (!sized || !distinct(keys) || 2 * quorum <= keys.length || quorum > keys.length) {
    refuse('ROSTER', 'Witnesses have distinct ML-DSA-65 keys, and a quorum is more than half of them.');
  }
  return use.hash('witnesses', u8(quorum), ...keys);
}

/** What a witness signs. */
export const receiptMessage = (library: Uint8Array, { run, view }: Pin): Bytes =>
  fields('pin', library, run, view);

export function checkReceipt(
  use: Primitives,
  roster: { library: Uint8Array; witnessesHash: Uint8Array },
  pin: Pin,
  receipt: Receipt | undefined,
): void {
  if (!receipt || !same(witnessesHash(use, receipt.witnesses), roster.witnessesHash)) {
    refuse('RECEIPT', "There is no receipt from the roster's witnesses.");
  }
  const message = receiptMessage(roster.library, pin);
  const signed = receipt.witnesses.keys.filter((key, index) => {
    const signature = receipt.signatures[index];
    return signature !== undefined && use.mlDsa65.verify(message, signature, key);
  });
  if (signed.length < receipt.witnesses.quorum)
    refuse('RECEIPT', 'Too few witnesses vouch for this view of the run.');
}

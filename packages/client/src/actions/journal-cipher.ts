import { sha256 } from '@noble/hashes/sha2.js';
import { fields, type Bytes } from '@rainforest/protocol/bytes';
import type { OpeningKeys } from '@rainforest/protocol/stored';
import { derive, unwrap, wrap } from '@rainforest/protocol/symmetric';
import { openWithAny, type KeyHistory } from '../accounts/former-keys.ts';

/** The memo's secret is among those that outlast a change of keys, so a retry after one is still known. */
const keyOf = (keys: OpeningKeys): Bytes => derive(keys.secret('memo'), fields('rainforest-journal-key-v2'));

export function sealNote(keys: OpeningKeys, context: Bytes, note: Uint8Array): Promise<Bytes> {
  return wrap(keyOf(keys), context, note);
}

export function openNote(history: KeyHistory, context: Bytes, sealed: Uint8Array): Promise<Bytes> {
  return openWithAny(history, (keys) => unwrap(keyOf(keys), context, sealed, 'The journal’s note'));
}

/** The order of an object's properties does not matter. */
export function digestOf(intent: unknown[]): Bytes {
  const sorted = (_: string, value: unknown): unknown =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return Uint8Array.from(sha256(fields('rainforest-intent-v1', JSON.stringify(intent, sorted))));
}

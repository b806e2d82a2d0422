// A program's own name for a write. The ledger binds it to the first call's arguments and secret, both encrypted.
import { concatBytes } from '@noble/hashes/utils.js';
import { fields, randomBytes, sameBytes, utf8, type Bytes } from '@rainforest/protocol/bytes';
import { ACTION_ID_SIZE, actions } from '@rainforest/protocol/channel';
import { RainforestError } from '@rainforest/protocol/errors';
import { derive, KEY_SIZE } from '@rainforest/protocol/symmetric';
import type { Holder, KeyHistory } from '../accounts/former-keys.ts';
import { digestOf, openNote, sealNote } from './journal-cipher.ts';

const MAX_KEY_BYTES = 255;

/** Every call with the key gets the same secret, on any of the account's devices. */
export async function secretOfKey(
  { account, enclave, keys }: Holder,
  history: KeyHistory,
  key: string,
  intent: unknown[],
): Promise<Bytes> {
  if (typeof key !== 'string' || !key.trim() || utf8(key).length > MAX_KEY_BYTES) {
    throw new RainforestError('BAD_INPUT', `An idempotency key is a text of 1 to ${MAX_KEY_BYTES} bytes.`);
  }
  const context = fields('rainforest-idempotency-key-v1', enclave.libraryId, account, key);
  const digest = digestOf(intent);
  const note = await sealNote(keys, context, concatBytes(randomBytes(KEY_SIZE), digest));
  const first = await enclave.write(actions.reserveId, { note }, derive(utf8(key), context, ACTION_ID_SIZE));
  const bound = await openNote(history, context, first.note);
  if (sameBytes(bound.subarray(KEY_SIZE), digest)) return bound.slice(0, KEY_SIZE);
  throw new RainforestError(
    'BAD_INPUT',
    'That idempotency key was used for another write, or with other arguments. Nothing was done. Give this one a new key.',
  );
}

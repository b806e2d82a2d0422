// After a change of keys, her balance, deposits and notes are still encrypted to the earlier ones.
// So the ledger keeps what opens those, under the new keys. It holds no seed and nothing that signs.
import { concatBytes } from '@noble/hashes/utils.js';
import { loadMlKem768 } from '@rainforest/pq-wasm/ml-kem';
import { fields, type Bytes } from '@rainforest/protocol/bytes';
import type { Enclave } from '@rainforest/protocol/channel';
import { hasCode } from '@rainforest/protocol/errors';
import type { OpeningKeys } from '@rainforest/protocol/stored';
import { KEY_SIZE, unwrap, wrap } from '@rainforest/protocol/symmetric';
import type { Keys } from './keys.ts';

const KEM_SEED_SIZE = 64;
const SECRETS = ['balance', 'memo', 'reading'] as const;
const ENTRY_SIZE = KEM_SEED_SIZE + SECRETS.length * KEY_SIZE;

/** An account, its keys, and the enclave as those keys reach it. */
export interface Holder {
  account: string;
  keys: Keys;
  enclave: Enclave;
}

/** Her keys, and then each earlier set, newest first. */
export type KeyHistory = [OpeningKeys, ...OpeningKeys[]];

const contextOf = ({ enclave, account }: Holder): Bytes =>
  fields('rainforest-former-keys-v1', enclave.libraryId, account);

async function openEntries(holder: Holder, formerKeys: Uint8Array): Promise<Bytes> {
  if (formerKeys.length === 0) return new Uint8Array();
  return unwrap(
    holder.keys.secret('former-keys'),
    contextOf(holder),
    formerKeys,
    'The record of earlier keys',
  );
}

/** Puts her present keys in front of the earlier ones, and `skipped`, newest first, in front of those, all under `next`. */
export async function retireKeys(
  holder: Holder,
  formerKeys: Uint8Array,
  next: Keys,
  skipped: Keys[] = [],
): Promise<Bytes> {
  const entries = concatBytes(
    ...[...skipped, holder.keys].flatMap((keys) => [
      keys.secret('encapsulation', KEM_SEED_SIZE),
      ...SECRETS.map((purpose) => keys.secret(purpose)),
    ]),
    await openEntries(holder, formerKeys),
  );
  return wrap(next.secret('former-keys'), contextOf(holder), entries).finally(() => entries.fill(0));
}

export async function keyHistory(holder: Holder, formerKeys: Uint8Array): Promise<KeyHistory> {
  const [entries, kem] = await Promise.all([openEntries(holder, formerKeys), loadMlKem768()]);
  const history: KeyHistory = [holder.keys];
  for (let start = 0; start < entries.length; start += ENTRY_SIZE) {
    const part = (offset: number, length: number): Bytes =>
      entries.slice(start + offset, start + offset + length);
    history.push({
      decapsulate: (ciphertext) =>
        kem.decapsulate(ciphertext, kem.keysFromSeed(part(0, KEM_SEED_SIZE)).decapsulationKey),
      secret: (purpose) => part(KEM_SEED_SIZE + SECRETS.indexOf(purpose) * KEY_SIZE, KEY_SIZE),
    });
  }
  return history;
}

/** Tries each set of keys until one does not find the thing damaged. */
export async function openWithAny<T>(
  history: KeyHistory,
  open: (keys: OpeningKeys) => Promise<T>,
): Promise<T> {
  const [newest, next, ...older] = history;
  try {
    return await open(newest);
  } catch (error) {
    if (!next || !hasCode(error, 'DAMAGED')) throw error;
    return openWithAny([next, ...older], open);
  }
}

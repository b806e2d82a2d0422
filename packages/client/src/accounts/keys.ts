import { loadMlDsa } from '@rainforest/pq-wasm/ml-dsa';
import { loadMlKem768 } from '@rainforest/pq-wasm/ml-kem';
import { fields, type Bytes } from '../bytes.ts';
import { derive } from '../symmetric.ts';

export const SEED_SIZE = 32;

type Purpose =
  | 'signing'
  | 'encapsulation'
  | 'balance'
  | 'memo'
  | 'reading'
  | 'former-keys'
  | 'journal'
  | 'joining'
  | 'replacing';

/** The keys that open what a person has stored. They cannot act for her. */
export interface OpeningKeys {
  decapsulate(ciphertext: Uint8Array): Uint8Array;
  secret(purpose: 'balance' | 'memo' | 'reading'): Bytes;
}

/** All of one person's keys, which derive from her seed. */
export interface Keys extends OpeningKeys {
  readonly seed: Uint8Array;
  /** ML-DSA-65. */
  readonly publicKey: Uint8Array;
  /** ML-KEM-768. */
  readonly encapsulationKey: Uint8Array;
  sign(message: Uint8Array): Uint8Array;
  secret(purpose: Purpose, length?: number): Bytes;
  wipe(): void;
}

/** Keeps a copy of the seed. */
export async function deriveKeys(givenSeed: Uint8Array): Promise<Keys> {
  const seed = Uint8Array.from(givenSeed);
  const secret = (purpose: Purpose, length?: number): Bytes =>
    derive(seed, fields('rainforest-account-key-v1', purpose), length);
  const [dsa, kem] = await Promise.all([loadMlDsa(65), loadMlKem768()]);
  const [signingSeed, kemSeed] = [secret('signing'), secret('encapsulation', 64)];
  const { publicKey, secretKey } = dsa.keysFromSeed(signingSeed);
  const { encapsulationKey, decapsulationKey } = kem.keysFromSeed(kemSeed);
  signingSeed.fill(0);
  kemSeed.fill(0);
  return {
    seed,
    publicKey,
    encapsulationKey,
    secret,
    sign: (message) => dsa.sign(message, secretKey),
    decapsulate: (ciphertext) => kem.decapsulate(ciphertext, decapsulationKey),
    wipe() {
      for (const key of [seed, secretKey, decapsulationKey]) key.fill(0);
    },
  };
}

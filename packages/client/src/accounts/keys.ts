import { algorithmNamed } from '@rainforest/pq-wasm/algorithms';
import { loadMlKem768 } from '@rainforest/pq-wasm/ml-kem';
import { loadScheme } from '@rainforest/pq-wasm/schemes';
import { fields, type Bytes } from '@rainforest/protocol/bytes';
import type { AccountSigner } from '@rainforest/protocol/channel';
import { SignatureAlgorithm } from '@rainforest/protocol/enclave-messages';
import { RainforestError } from '@rainforest/protocol/errors';
import type { OpeningKeys } from '@rainforest/protocol/stored';
import { derive } from '@rainforest/protocol/symmetric';
import { algorithmName, FIRST_ALGORITHM } from './algorithms.ts';

export const SEED_SIZE = 32;

type Purpose =
  | 'encapsulation'
  | 'balance'
  | 'memo'
  | 'reading'
  | 'former-keys'
  | 'key-log'
  | 'journal'
  | 'joining'
  | 'replacing';

/** All of one person's keys, which derive from her seed. */
export interface Keys extends OpeningKeys, AccountSigner {
  readonly seed: Uint8Array;
  /** ML-KEM-768. */
  readonly encapsulationKey: Uint8Array;
  secret(purpose: Purpose, length?: number): Bytes;
  wipe(): void;
}

/** Keeps a copy of the seed. The keys sign with ML-DSA-65 until they are told otherwise. */
export async function deriveKeys(givenSeed: Uint8Array): Promise<Keys> {
  const seed = Uint8Array.from(givenSeed);
  let isWiped = false;
  /** Work that is under way when the keys are wiped must stop, and not go on with zeros. */
  function live<Secret>(secret: Secret): Secret {
    if (isWiped) throw new RainforestError('FORBIDDEN', 'The profile is locked. Unlock it first.');
    return secret;
  }
  const secretFor = (purpose: string, length?: number): Bytes =>
    derive(live(seed), fields('rainforest-account-key-v1', purpose), length);

  async function signingKey(algorithm: SignatureAlgorithm) {
    const name = algorithmName(algorithm);
    const scheme = await loadScheme(name);
    const signingSeed = secretFor(
      name === FIRST_ALGORITHM ? 'signing' : `signing/${name}`,
      algorithmNamed(name).sizes.seed,
    );
    const pair = scheme.keysFromSeed(signingSeed);
    signingSeed.fill(0);
    return { algorithm, scheme, ...pair };
  }

  const [first, kem] = await Promise.all([signingKey(SignatureAlgorithm.ML_DSA_65), loadMlKem768()]);
  const kemSeed = secretFor('encapsulation', 64);
  const { encapsulationKey, decapsulationKey } = kem.keysFromSeed(kemSeed);
  kemSeed.fill(0);
  let signing = first;
  return {
    get seed() {
      return live(seed);
    },
    encapsulationKey,
    locator: secretFor('locator'),
    secret: secretFor,
    get algorithm() {
      return signing.algorithm;
    },
    get publicKey() {
      return signing.publicKey;
    },
    sign: (message) => signing.scheme.sign(message, live(signing.secretKey)),
    async signWith(algorithm) {
      if (algorithm === signing.algorithm) return;
      const next = await signingKey(algorithm);
      signing.secretKey.fill(0);
      signing = next;
    },
    decapsulate: (ciphertext) => kem.decapsulate(ciphertext, live(decapsulationKey)),
    wipe() {
      isWiped = true;
      for (const key of [seed, signing.secretKey, decapsulationKey]) key.fill(0);
    },
  };
}

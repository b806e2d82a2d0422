// ML-DSA (FIPS 204). liboqs signs and verifies. Its JavaScript build offers neither derived keys nor
// context strings, so noble does those two things; noble makes no promise of constant time.
import { ml_dsa44, ml_dsa65, ml_dsa87 } from '@noble/post-quantum/ml-dsa.js';
import { type Bytes, checkedBytes } from './liboqs-bytes.ts';

export type MlDsaLevel = 44 | 65 | 87;

export interface MlDsaOptions {
  /** Up to 255 bytes; empty by default. */
  context?: Uint8Array;
}

export interface MlDsa {
  readonly sizes: Readonly<{ seed: number; publicKey: number; secretKey: number; signature: number }>;
  keysFromSeed(seed: Uint8Array): { publicKey: Bytes; secretKey: Bytes };
  /** Does not check that the secret key is consistent. */
  publicKeyOf(secretKey: Uint8Array): Bytes;
  /** Hedged with the system's randomness. A message is at most 64 MiB. */
  sign(message: Uint8Array, secretKey: Uint8Array, options?: MlDsaOptions): Bytes;
  /** A signature of the wrong length is false, like any other bad signature. */
  verify(message: Uint8Array, signature: Uint8Array, publicKey: Uint8Array, options?: MlDsaOptions): boolean;
}

// liboqs-js copies the message to a heap of at most 256 MiB, and does not check that it found room.
const MAX_MESSAGE = 64 * 2 ** 20;
const MAX_CONTEXT = 255;

const LEVELS = {
  44: {
    sizes: { seed: 32, publicKey: 1312, secretKey: 2560, signature: 2420 },
    noble: ml_dsa44,
    create: async () => (await import('@oqs/liboqs-js/algorithms/sig/ml-dsa/ml-dsa-44')).createMLDSA44(),
  },
  65: {
    sizes: { seed: 32, publicKey: 1952, secretKey: 4032, signature: 3309 },
    noble: ml_dsa65,
    create: async () => (await import('@oqs/liboqs-js/algorithms/sig/ml-dsa/ml-dsa-65')).createMLDSA65(),
  },
  87: {
    sizes: { seed: 32, publicKey: 2592, secretKey: 4896, signature: 4627 },
    noble: ml_dsa87,
    create: async () => (await import('@oqs/liboqs-js/algorithms/sig/ml-dsa/ml-dsa-87')).createMLDSA87(),
  },
};

const loaded: Partial<Record<MlDsaLevel, Promise<MlDsa>>> = {};

/** Compiles the level's WebAssembly module on first use. */
export function loadMlDsa(level: MlDsaLevel): Promise<MlDsa> {
  return (loaded[level] ??= instantiate(level));
}

function contextOf({ context = new Uint8Array() }: MlDsaOptions = {}): Uint8Array {
  return checkedBytes('context', context, 0, MAX_CONTEXT);
}

async function instantiate(level: MlDsaLevel): Promise<MlDsa> {
  if (!Object.hasOwn(LEVELS, level)) throw new RangeError(`level must be 44, 65 or 87, not ${level}`);
  const { sizes, noble, create } = LEVELS[level];
  const liboqs = await create();
  return {
    sizes,
    keysFromSeed: (seed) => noble.keygen(checkedBytes('seed', seed, sizes.seed)),
    publicKeyOf: (secretKey) => noble.getPublicKey(checkedBytes('secretKey', secretKey, sizes.secretKey)),
    sign(message, secretKey, options) {
      const text = checkedBytes('message', message, 0, MAX_MESSAGE);
      const key = checkedBytes('secretKey', secretKey, sizes.secretKey);
      const context = contextOf(options);
      return context.length > 0 ? noble.sign(text, key, { context }) : (liboqs.sign(text, key) as Bytes);
    },
    verify(message, signature, publicKey, options) {
      const text = checkedBytes('message', message, 0, MAX_MESSAGE);
      const key = checkedBytes('publicKey', publicKey, sizes.publicKey);
      const context = contextOf(options);
      const claim = checkedBytes('signature', signature, 0, Infinity);
      if (claim.length !== sizes.signature) return false;
      return context.length > 0
        ? noble.verify(claim, text, key, { context })
        : liboqs.verify(text, claim, key);
    },
  };
}

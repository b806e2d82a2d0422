// ML-DSA (FIPS 204). liboqs signs and verifies. Its JavaScript build offers neither derived keys nor
// context strings, so noble does those two things; noble makes no promise of constant time.
import { ml_dsa44, ml_dsa65, ml_dsa87 } from '@noble/post-quantum/ml-dsa.js';
import { algorithmNamed } from './algorithms.ts';
import { type Bytes, checkedBytes } from './liboqs-bytes.ts';
import { signerOf } from './schemes/liboqs.ts';
import type { KeyPair, Signer } from './schemes/shapes.ts';

export type MlDsaLevel = 44 | 65 | 87;

export interface MlDsa extends Signer {
  readonly sizes: Readonly<{ seed: number; publicKey: number; secretKey: number; signature: number }>;
  keysFromSeed(seed: Uint8Array): KeyPair;
  /** Does not check that the secret key is consistent. */
  publicKeyOf(secretKey: Uint8Array): Bytes;
}

const LEVELS = {
  44: {
    noble: ml_dsa44,
    create: async () => (await import('@oqs/liboqs-js/algorithms/sig/ml-dsa/ml-dsa-44')).createMLDSA44(),
  },
  65: {
    noble: ml_dsa65,
    create: async () => (await import('@oqs/liboqs-js/algorithms/sig/ml-dsa/ml-dsa-65')).createMLDSA65(),
  },
  87: {
    noble: ml_dsa87,
    create: async () => (await import('@oqs/liboqs-js/algorithms/sig/ml-dsa/ml-dsa-87')).createMLDSA87(),
  },
};

const loaded: Partial<Record<MlDsaLevel, Promise<MlDsa>>> = {};

/** Compiles the level's WebAssembly module on first use. */
export function loadMlDsa(level: MlDsaLevel): Promise<MlDsa> {
  return (loaded[level] ??= instantiate(level));
}

async function instantiate(level: MlDsaLevel): Promise<MlDsa> {
  if (!Object.hasOwn(LEVELS, level)) throw new RangeError(`level must be 44, 65 or 87, not ${level}`);
  const [algorithm, { noble, create }] = [algorithmNamed(`ML-DSA-${level}`), LEVELS[level]];
  const sizes = algorithm.sizes as MlDsa['sizes'];
  return {
    sizes,
    ...signerOf(algorithm, await create(), noble),
    keysFromSeed: (seed) => noble.keygen(checkedBytes('seed', seed, sizes.seed)),
    publicKeyOf: (secretKey) => noble.getPublicKey(checkedBytes('secretKey', secretKey, sizes.secretKey)),
  };
}

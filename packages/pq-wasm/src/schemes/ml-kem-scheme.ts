// ML-KEM (FIPS 203) at every level, with the checks of a key that came from elsewhere.
import { sha3_256 } from '@noble/hashes/sha3.js';
import { ml_kem1024, ml_kem512, ml_kem768 } from '@noble/post-quantum/ml-kem.js';
import { equalBytes } from '@noble/post-quantum/utils.js';
import { algorithmNamed, type MlKemAlgorithm } from '../algorithms.ts';
import { checkedBytes } from '../liboqs-bytes.ts';
import { kemOf } from './liboqs.ts';
import { checkKemPair } from './pairwise.ts';
import { type Kem, KeyError, type SeededKeys } from './shapes.ts';

const SEED_SIZE = 64;
/** A secret key ends with its public key, that key's hash, and z (algorithm 16). */
const [HASH_START, HASH_END] = [-64, -32];

const SETS = {
  'ML-KEM-512': {
    noble: ml_kem512,
    create: async () => (await import('@oqs/liboqs-js/algorithms/kem/ml-kem/ml-kem-512')).createMLKEM512(),
  },
  'ML-KEM-768': {
    noble: ml_kem768,
    create: async () => (await import('@oqs/liboqs-js/algorithms/kem/ml-kem/ml-kem-768')).createMLKEM768(),
  },
  'ML-KEM-1024': {
    noble: ml_kem1024,
    create: async () => (await import('@oqs/liboqs-js/algorithms/kem/ml-kem/ml-kem-1024')).createMLKEM1024(),
  },
};

export async function instantiate(name: MlKemAlgorithm): Promise<Kem & SeededKeys> {
  const [algorithm, { noble, create }] = [algorithmNamed(name), SETS[name]];
  const kem = kemOf(algorithm, await create());
  return {
    ...kem,
    keysFromSeed: (seed) => noble.keygen(checkedBytes('seed', seed, SEED_SIZE)),
    publicKeyOf(secretKey) {
      const key = checkedBytes('secretKey', secretKey, algorithm.sizes.secretKey);
      const publicKey = key.slice(HASH_START - algorithm.sizes.publicKey, HASH_START);
      if (!equalBytes(sha3_256(publicKey), key.subarray(HASH_START, HASH_END)))
        throw new KeyError('its hash of the public key is wrong');
      checkKemPair(kem, key, publicKey);
      return publicKey;
    },
  };
}

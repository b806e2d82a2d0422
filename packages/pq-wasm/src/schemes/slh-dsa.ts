// SLH-DSA (FIPS 205) with no pre-hash. As with ML-DSA, noble derives keys and handles context strings.
import * as sets from '@noble/post-quantum/slh-dsa.js';
import { equalBytes } from '@noble/post-quantum/utils.js';
import { algorithmNamed, type SlhDsaAlgorithm } from '../algorithms.ts';
import { checkedBytes } from '../liboqs-bytes.ts';
import { signerOf } from './liboqs.ts';
import { KeyError, type SeededKeys, type Signer } from './shapes.ts';

const SETS = {
  'SLH-DSA-SHA2-128s': {
    noble: sets.slh_dsa_sha2_128s,
    create: async () =>
      (await import('@oqs/liboqs-js/algorithms/sig/slh-dsa/slh-dsa-sha2-128s')).createSlhDsaSha2128s(),
  },
  'SLH-DSA-SHA2-128f': {
    noble: sets.slh_dsa_sha2_128f,
    create: async () =>
      (await import('@oqs/liboqs-js/algorithms/sig/slh-dsa/slh-dsa-sha2-128f')).createSlhDsaSha2128f(),
  },
  'SLH-DSA-SHA2-192s': {
    noble: sets.slh_dsa_sha2_192s,
    create: async () =>
      (await import('@oqs/liboqs-js/algorithms/sig/slh-dsa/slh-dsa-sha2-192s')).createSlhDsaSha2192s(),
  },
  'SLH-DSA-SHA2-192f': {
    noble: sets.slh_dsa_sha2_192f,
    create: async () =>
      (await import('@oqs/liboqs-js/algorithms/sig/slh-dsa/slh-dsa-sha2-192f')).createSlhDsaSha2192f(),
  },
  'SLH-DSA-SHA2-256s': {
    noble: sets.slh_dsa_sha2_256s,
    create: async () =>
      (await import('@oqs/liboqs-js/algorithms/sig/slh-dsa/slh-dsa-sha2-256s')).createSlhDsaSha2256s(),
  },
  'SLH-DSA-SHA2-256f': {
    noble: sets.slh_dsa_sha2_256f,
    create: async () =>
      (await import('@oqs/liboqs-js/algorithms/sig/slh-dsa/slh-dsa-sha2-256f')).createSlhDsaSha2256f(),
  },
  'SLH-DSA-SHAKE-128s': {
    noble: sets.slh_dsa_shake_128s,
    create: async () =>
      (await import('@oqs/liboqs-js/algorithms/sig/slh-dsa/slh-dsa-shake-128s')).createSlhDsaShake128s(),
  },
  'SLH-DSA-SHAKE-128f': {
    noble: sets.slh_dsa_shake_128f,
    create: async () =>
      (await import('@oqs/liboqs-js/algorithms/sig/slh-dsa/slh-dsa-shake-128f')).createSlhDsaShake128f(),
  },
  'SLH-DSA-SHAKE-192s': {
    noble: sets.slh_dsa_shake_192s,
    create: async () =>
      (await import('@oqs/liboqs-js/algorithms/sig/slh-dsa/slh-dsa-shake-192s')).createSlhDsaShake192s(),
  },
  'SLH-DSA-SHAKE-192f': {
    noble: sets.slh_dsa_shake_192f,
    create: async () =>
      (await import('@oqs/liboqs-js/algorithms/sig/slh-dsa/slh-dsa-shake-192f')).createSlhDsaShake192f(),
  },
  'SLH-DSA-SHAKE-256s': {
    noble: sets.slh_dsa_shake_256s,
    create: async () =>
      (await import('@oqs/liboqs-js/algorithms/sig/slh-dsa/slh-dsa-shake-256s')).createSlhDsaShake256s(),
  },
  'SLH-DSA-SHAKE-256f': {
    noble: sets.slh_dsa_shake_256f,
    create: async () =>
      (await import('@oqs/liboqs-js/algorithms/sig/slh-dsa/slh-dsa-shake-256f')).createSlhDsaShake256f(),
  },
};

export async function instantiate(name: SlhDsaAlgorithm): Promise<Signer & SeededKeys> {
  const [algorithm, { noble, create }] = [algorithmNamed(name), SETS[name]];
  const { secretKey: secretSize, publicKey: publicSize } = algorithm.sizes;
  const seedSize = secretSize - publicSize / 2;
  return {
    ...signerOf(algorithm, await create(), noble),
    keysFromSeed: (seed) => noble.keygen(checkedBytes('seed', seed, seedSize)),
    publicKeyOf(secretKey) {
      const derived = noble.keygen(checkedBytes('secretKey', secretKey, secretSize).subarray(0, seedSize));
      derived.secretKey.fill(0);
      if (equalBytes(derived.publicKey, secretKey.subarray(-publicSize))) return derived.publicKey;
      throw new KeyError('its seeds do not lead to its root');
    },
  };
}

// Falcon as submitted to NIST, with signatures of varying length.
import { algorithmNamed, type FalconAlgorithm } from '../algorithms.ts';
import { signerOf } from './liboqs.ts';
import { checkSignerPair } from './pairwise.ts';
import type { KeyPair, RandomKeys, Signer } from './shapes.ts';

const SETS = {
  'Falcon-512': async () =>
    (await import('@oqs/liboqs-js/algorithms/sig/falcon/falcon-512')).createFalcon512(),
  'Falcon-1024': async () =>
    (await import('@oqs/liboqs-js/algorithms/sig/falcon/falcon-1024')).createFalcon1024(),
};

export async function instantiate(name: FalconAlgorithm): Promise<Signer & RandomKeys> {
  const liboqs = await SETS[name]();
  const signer = signerOf(algorithmNamed(name), liboqs);
  return {
    ...signer,
    generateKeys: () => liboqs.generateKeyPair() as KeyPair,
    checkPair(secretKey, publicKey) {
      checkSignerPair(signer, secretKey, publicKey);
    },
  };
}

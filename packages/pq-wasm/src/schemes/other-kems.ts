// NTRU and Classic McEliece, as submitted to NIST. A bundler needs each module's path spelt out.
import { algorithmNamed } from '../algorithms.ts';
import { kemOf } from './liboqs.ts';
import { checkKemPair } from './pairwise.ts';
import type { Kem, KeyPair, RandomKeys } from './shapes.ts';

const SETS = {
  'NTRU-HPS-2048-509': async () =>
    (await import('@oqs/liboqs-js/algorithms/kem/ntru/ntru-hps-2048-509')).createNTRUHps2048509(),
  'NTRU-HPS-2048-677': async () =>
    (await import('@oqs/liboqs-js/algorithms/kem/ntru/ntru-hps-2048-677')).createNTRUHps2048677(),
  'NTRU-HPS-4096-821': async () =>
    (await import('@oqs/liboqs-js/algorithms/kem/ntru/ntru-hps-4096-821')).createNTRUHps4096821(),
  'NTRU-HPS-4096-1229': async () =>
    (await import('@oqs/liboqs-js/algorithms/kem/ntru/ntru-hps-4096-1229')).createNTRUHps40961229(),
  'NTRU-HRSS-701': async () =>
    (await import('@oqs/liboqs-js/algorithms/kem/ntru/ntru-hrss-701')).createNTRUHrss701(),
  'NTRU-HRSS-1373': async () =>
    (await import('@oqs/liboqs-js/algorithms/kem/ntru/ntru-hrss-1373')).createNTRUHrss1373(),
  'Classic-McEliece-348864': async () =>
    (
      await import('@oqs/liboqs-js/algorithms/kem/classic-mceliece/classic-mceliece-348864')
    ).createClassicMcEliece348864(),
  'Classic-McEliece-348864f': async () =>
    (
      await import('@oqs/liboqs-js/algorithms/kem/classic-mceliece/classic-mceliece-348864f')
    ).createClassicMcEliece348864f(),
  'Classic-McEliece-460896': async () =>
    (
      await import('@oqs/liboqs-js/algorithms/kem/classic-mceliece/classic-mceliece-460896')
    ).createClassicMcEliece460896(),
  'Classic-McEliece-460896f': async () =>
    (
      await import('@oqs/liboqs-js/algorithms/kem/classic-mceliece/classic-mceliece-460896f')
    ).createClassicMcEliece460896f(),
  'Classic-McEliece-6688128': async () =>
    (
      await import('@oqs/liboqs-js/algorithms/kem/classic-mceliece/classic-mceliece-6688128')
    ).createClassicMcEliece6688128(),
  'Classic-McEliece-6688128f': async () =>
    (
      await import('@oqs/liboqs-js/algorithms/kem/classic-mceliece/classic-mceliece-6688128f')
    ).createClassicMcEliece6688128f(),
  'Classic-McEliece-6960119': async () =>
    (
      await import('@oqs/liboqs-js/algorithms/kem/classic-mceliece/classic-mceliece-6960119')
    ).createClassicMcEliece6960119(),
  'Classic-McEliece-6960119f': async () =>
    (
      await import('@oqs/liboqs-js/algorithms/kem/classic-mceliece/classic-mceliece-6960119f')
    ).createClassicMcEliece6960119f(),
  'Classic-McEliece-8192128': async () =>
    (
      await import('@oqs/liboqs-js/algorithms/kem/classic-mceliece/classic-mceliece-8192128')
    ).createClassicMcEliece8192128(),
  'Classic-McEliece-8192128f': async () =>
    (
      await import('@oqs/liboqs-js/algorithms/kem/classic-mceliece/classic-mceliece-8192128f')
    ).createClassicMcEliece8192128f(),
};

export async function instantiate(name: keyof typeof SETS): Promise<Kem & RandomKeys> {
  const liboqs = await SETS[name]();
  const kem = kemOf(algorithmNamed(name), liboqs);
  return {
    ...kem,
    generateKeys: () => liboqs.generateKeyPair() as KeyPair,
    checkPair(secretKey, publicKey) {
      checkKemPair(kem, secretKey, publicKey);
    },
  };
}

// Every algorithm of the registry behind one of two shapes. Each family, and each set's WebAssembly, loads on first use.
import {
  algorithmNamed,
  type AlgorithmName,
  type FalconAlgorithm,
  type KemAlgorithm,
  type MlDsaAlgorithm,
  type MlKemAlgorithm,
  type SignatureAlgorithm,
  type SlhDsaAlgorithm,
} from './algorithms.ts';
import type { Kem, RandomKeys, SeededKeys, Signer } from './schemes/shapes.ts';

export * from './schemes/shapes.ts';

export type Scheme = (Signer | Kem) & (SeededKeys | RandomKeys);

const loaded = new Map<AlgorithmName, Promise<Scheme>>();

async function instantiate(name: AlgorithmName): Promise<Scheme> {
  switch (algorithmNamed(name as string)?.family) {
    case 'ML-DSA':
      return (await import('./schemes/ml-dsa-scheme.ts')).instantiate(name as MlDsaAlgorithm);
    case 'SLH-DSA':
      return (await import('./schemes/slh-dsa.ts')).instantiate(name as SlhDsaAlgorithm);
    case 'Falcon':
      return (await import('./schemes/falcon.ts')).instantiate(name as FalconAlgorithm);
    case 'ML-KEM':
      return (await import('./schemes/ml-kem-scheme.ts')).instantiate(name as MlKemAlgorithm);
    case 'NTRU':
    case 'Classic McEliece':
      return (await import('./schemes/other-kems.ts')).instantiate(
        name as Exclude<KemAlgorithm, MlKemAlgorithm>,
      );
    case undefined:
      throw new RangeError(`there is no algorithm named ${name}`);
  }
}

export function loadScheme(name: MlDsaAlgorithm | SlhDsaAlgorithm): Promise<Signer & SeededKeys>;
export function loadScheme(name: SignatureAlgorithm): Promise<Signer & Scheme>;
export function loadScheme(name: KemAlgorithm): Promise<Kem & Scheme>;
export function loadScheme(name: AlgorithmName): Promise<Scheme>;
export function loadScheme(name: AlgorithmName): Promise<Scheme> {
  let scheme = loaded.get(name);
  if (!scheme) {
    loaded.set(name, (scheme = instantiate(name)));
    // A page may have failed to fetch the module, and can try again.
    scheme.catch(() => loaded.delete(name));
  }
  return scheme;
}

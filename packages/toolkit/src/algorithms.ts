// The algorithms' names and defaults, for menus and help texts. Nothing here loads any cryptography.
import type { KemAlgorithm, MlDsaAlgorithm, SignatureAlgorithm } from '@rainforest/pq-wasm/algorithms';

export {
  type Algorithm,
  type AlgorithmName,
  algorithmNamed,
  ALGORITHMS,
  type KemAlgorithm,
  type SignatureAlgorithm,
} from '@rainforest/pq-wasm/algorithms';

export const DEFAULT_ALGORITHM: SignatureAlgorithm = 'ML-DSA-65';
export const DEFAULT_KEM: KemAlgorithm = 'ML-KEM-768';

/** What the services verify, with the level that they call `ver`. */
export const SERVICE_LEVELS: Partial<Record<SignatureAlgorithm, 44 | 65 | 87>> = {
  'ML-DSA-44': 44,
  'ML-DSA-65': 65,
  'ML-DSA-87': 87,
} satisfies Record<MlDsaAlgorithm, 44 | 65 | 87>;

/** How PKCS#8 can hold a key of ML-DSA or ML-KEM. */
export const KEY_FORMS = ['seed', 'expanded', 'both'] as const;

export type KeyForm = (typeof KEY_FORMS)[number];

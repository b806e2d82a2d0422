import type { Bytes } from '../liboqs-bytes.ts';
import { loadMlDsa, type MlDsa } from '../ml-dsa.ts';
import { loadMlKem768, type MlKem } from '../ml-kem.ts';
import { type Arithmetic, instantiateArithmetic, SEED_BYTES, withSecret } from './arithmetic.ts';
import { fields, HASH_BYTES } from './bytes.ts';

type Hash = (purpose: string, ...parts: Uint8Array[]) => Bytes;

export interface Primitives {
  arithmetic: Arithmetic;
  /** For identity keys and the committee's key. */
  mlDsa44: MlDsa;
  /** For the witnesses' keys. */
  mlDsa65: MlDsa;
  mlKem: MlKem;
  hash: Hash;
  hash64: Hash;
}

export async function loadPrimitives(base64: string): Promise<Primitives> {
  const [arithmetic, mlDsa44, mlDsa65, mlKem] = await Promise.all([
    instantiateArithmetic(base64),
    loadMlDsa(44),
    loadMlDsa(65),
    loadMlKem768(),
  ]);
  const hashTo =
    (size: number): Hash =>
    (purpose, ...parts) =>
      withSecret(fields(purpose, ...parts), (input) => arithmetic.shake256(input, size));
  return { arithmetic, mlDsa44, mlDsa65, mlKem, hash: hashTo(HASH_BYTES), hash64: hashTo(SEED_BYTES) };
}

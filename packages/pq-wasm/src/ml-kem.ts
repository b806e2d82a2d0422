// ML-KEM-768 (FIPS 203). liboqs encapsulates and decapsulates. Its JavaScript build offers no keys from a
// seed, so noble derives them; noble makes no promise of constant time.
import { ml_kem768 } from '@noble/post-quantum/ml-kem.js';
import { type Bytes, checkedBytes } from './liboqs-bytes.ts';

const SIZES = {
  seed: 64,
  encapsulationKey: 1184,
  decapsulationKey: 2400,
  ciphertext: 1088,
  sharedSecret: 32,
} as const;

export interface MlKem {
  readonly sizes: Readonly<Record<keyof typeof SIZES, number>>;
  /** The seed is the standard's d, then its z. */
  keysFromSeed(seed: Uint8Array): { encapsulationKey: Bytes; decapsulationKey: Bytes };
  /** Throws if the key fails the standard's check (section 7.2). */
  encapsulate(encapsulationKey: Uint8Array): { ciphertext: Bytes; sharedSecret: Bytes };
  /** A changed ciphertext gives an unrelated secret, not an error. Throws if the key fails its check (section 7.3). */
  decapsulate(ciphertext: Uint8Array, decapsulationKey: Uint8Array): Bytes;
}

let loaded: Promise<MlKem> | undefined;

/** Compiles the WebAssembly module on first use. */
export function loadMlKem768(): Promise<MlKem> {
  return (loaded ??= instantiate());
}

/** With the lengths right, liboqs fails only on a malformed key, and does not say so. */
function withKeyCheck<Result>(name: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (cause) {
    throw new RangeError(`${name} is not a valid ML-KEM-768 key`, { cause });
  }
}

async function instantiate(): Promise<MlKem> {
  const { createMLKEM768 } = await import('@oqs/liboqs-js/algorithms/kem/ml-kem/ml-kem-768');
  const liboqs = await createMLKEM768();
  return {
    sizes: SIZES,
    keysFromSeed(seed) {
      const { publicKey, secretKey } = ml_kem768.keygen(checkedBytes('seed', seed, SIZES.seed));
      return { encapsulationKey: publicKey, decapsulationKey: secretKey };
    },
    encapsulate(encapsulationKey) {
      const key = checkedBytes('encapsulationKey', encapsulationKey, SIZES.encapsulationKey);
      const { ciphertext, sharedSecret } = withKeyCheck('encapsulationKey', () => liboqs.encapsulate(key));
      return { ciphertext: ciphertext as Bytes, sharedSecret: sharedSecret as Bytes };
    },
    decapsulate(ciphertext, decapsulationKey) {
      const sealed = checkedBytes('ciphertext', ciphertext, SIZES.ciphertext);
      const key = checkedBytes('decapsulationKey', decapsulationKey, SIZES.decapsulationKey);
      return withKeyCheck('decapsulationKey', () => liboqs.decapsulate(sealed, key)) as Bytes;
    },
  };
}

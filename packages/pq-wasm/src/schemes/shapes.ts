import type { Bytes } from '../liboqs-bytes.ts';

export interface KeyPair {
  publicKey: Bytes;
  secretKey: Bytes;
}

/** A key of the right length that cannot be right. The message is a clause, such as "its hash is wrong". */
export class KeyError extends RangeError {
  override readonly name = 'KeyError';
}

/** The algorithms that have a standard. */
export interface SeededKeys {
  keysFromSeed(seed: Uint8Array): KeyPair;
  /** Checks all that can be checked of the key, and throws a `KeyError`. */
  publicKeyOf(secretKey: Uint8Array): Bytes;
}

/** The others, for which liboqs takes no seed and derives no public key. */
export interface RandomKeys {
  generateKeys(): KeyPair;
  /** Uses the keys once, and throws a `KeyError` if they do not work together. */
  checkPair(secretKey: Uint8Array, publicKey: Uint8Array): void;
}

export interface SignerOptions {
  /** Up to 255 bytes, and empty by default. Falcon takes none. */
  context?: Uint8Array;
}

export interface Signer {
  /** Randomised. A message is at most 64 MiB. */
  sign(message: Uint8Array, secretKey: Uint8Array, options?: SignerOptions): Bytes;
  /** A signature of the wrong length is false, like any other bad signature. */
  verify(message: Uint8Array, signature: Uint8Array, publicKey: Uint8Array, options?: SignerOptions): boolean;
}

export interface Kem {
  /** The secret has 32 bytes. Throws a `KeyError` for a key that the algorithm refuses. */
  encapsulate(publicKey: Uint8Array): { ciphertext: Bytes; sharedSecret: Bytes };
  /** A changed ciphertext gives an unrelated secret, or a `RangeError` if its padding is wrong. */
  decapsulate(ciphertext: Uint8Array, secretKey: Uint8Array): Bytes;
}

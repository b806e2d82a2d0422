// liboqs-js's objects in this package's shapes, with every length checked.
import type { KemSet, SignatureSet } from '../algorithms.ts';
import { type Bytes, checkedBytes } from '../liboqs-bytes.ts';
import { type Kem, KeyError, type Signer, type SignerOptions } from './shapes.ts';

// liboqs-js copies the message to a heap of at most 256 MiB, and does not check that it found room.
const MAX_MESSAGE = 64 * 2 ** 20;
const MAX_CONTEXT = 255;

interface LiboqsSigner {
  sign(message: Uint8Array, secretKey: Uint8Array): Uint8Array;
  verify(message: Uint8Array, signature: Uint8Array, publicKey: Uint8Array): boolean;
}

interface NobleSigner {
  sign(message: Uint8Array, secretKey: Uint8Array, options: SignerOptions): Bytes;
  verify(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array, options: SignerOptions): boolean;
}

interface LiboqsKem {
  encapsulate(publicKey: Uint8Array): { ciphertext: Uint8Array; sharedSecret: Uint8Array };
  decapsulate(ciphertext: Uint8Array, secretKey: Uint8Array): Uint8Array;
}

/** liboqs-js takes no context string, so `noble` signs with one, for the algorithms that have them. */
export function signerOf({ family, sizes }: SignatureSet, liboqs: LiboqsSigner, noble?: NobleSigner): Signer {
  const shortest = family === 'Falcon' ? 1 : sizes.signature;
  const contextOf = ({ context = new Uint8Array() }: SignerOptions = {}): Uint8Array =>
    checkedBytes('context', context, 0, noble ? MAX_CONTEXT : 0);
  return {
    sign(message, secretKey, options) {
      const text = checkedBytes('message', message, 0, MAX_MESSAGE);
      const key = checkedBytes('secretKey', secretKey, sizes.secretKey);
      const context = contextOf(options);
      return noble && context.length > 0
        ? noble.sign(text, key, { context })
        : (liboqs.sign(text, key) as Bytes);
    },
    verify(message, signature, publicKey, options) {
      const text = checkedBytes('message', message, 0, MAX_MESSAGE);
      const key = checkedBytes('publicKey', publicKey, sizes.publicKey);
      const context = contextOf(options);
      const claim = checkedBytes('signature', signature, 0, Infinity);
      if (claim.length < shortest || claim.length > sizes.signature) return false;
      return noble && context.length > 0
        ? noble.verify(claim, text, key, { context })
        : liboqs.verify(text, claim, key);
    },
  };
}

/** With the lengths right, liboqs fails only on malformed input, and does not say so. */
export function kemOf({ name, sizes }: KemSet, liboqs: LiboqsKem): Kem {
  return {
    encapsulate(publicKey) {
      const key = checkedBytes('publicKey', publicKey, sizes.publicKey);
      try {
        return liboqs.encapsulate(key) as ReturnType<Kem['encapsulate']>;
      } catch (cause) {
        throw new KeyError(`the public key holds a number that is out of range for ${name}`, { cause });
      }
    },
    decapsulate(ciphertext, secretKey) {
      const sealed = checkedBytes('ciphertext', ciphertext, sizes.ciphertext);
      const key = checkedBytes('secretKey', secretKey, sizes.secretKey);
      try {
        return liboqs.decapsulate(sealed, key) as Bytes;
      } catch (cause) {
        throw new RangeError(`ciphertext or secretKey is not valid for ${name}`, { cause });
      }
    },
  };
}

// HKDF-SHA-256 and AES-256-GCM, as the library's formats use them.
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { randomBytes, type Bytes } from './bytes.ts';
import { RainforestError } from './errors.ts';

export const KEY_SIZE = 32;
export const NONCE_SIZE = 12;
export const TAG_SIZE = 16;
const WRAP_VERSION = 1;

export function derive(secret: Uint8Array, info: Uint8Array, length = KEY_SIZE): Bytes {
  return hkdf(sha256, secret, undefined, info, length);
}

export function importKey(key: Uint8Array): Promise<CryptoKey> {
  return crypto.subtle.importKey('raw', key as Bytes, 'AES-GCM', false, ['encrypt', 'decrypt']);
}

export interface GcmInput {
  iv: Bytes;
  additionalData?: Bytes;
}

export async function encrypt(key: CryptoKey, input: GcmInput, plaintext: Uint8Array): Promise<Bytes> {
  return new Uint8Array(await crypto.subtle.encrypt({ name: 'AES-GCM', ...input }, key, plaintext as Bytes));
}

/** `what` begins the sentence that reports damage. */
export async function decrypt(
  key: CryptoKey,
  input: GcmInput,
  ciphertext: Uint8Array,
  what: string,
): Promise<Bytes> {
  try {
    return new Uint8Array(
      await crypto.subtle.decrypt({ name: 'AES-GCM', ...input }, key, ciphertext as Bytes),
    );
  } catch {
    throw damaged(what);
  }
}

export function damaged(what: string): RainforestError {
  return new RainforestError('DAMAGED', `${what} is damaged: it does not decrypt.`);
}

/** A key that wraps many values is worth importing once. */
type WrappingKey = Uint8Array | CryptoKey;

const imported = async (key: WrappingKey): Promise<CryptoKey> => ('algorithm' in key ? key : importKey(key));

/** Encrypts a small value as version ‖ random nonce ‖ ciphertext, bound to a context. */
export async function wrap(key: WrappingKey, context: Bytes, value: Uint8Array): Promise<Bytes> {
  const iv = randomBytes(NONCE_SIZE);
  const ciphertext = await encrypt(await imported(key), { iv, additionalData: context }, value);
  return concatBytes(Uint8Array.of(WRAP_VERSION), iv, ciphertext);
}

export async function unwrap(
  key: WrappingKey,
  context: Bytes,
  wrapped: Uint8Array,
  what: string,
): Promise<Bytes> {
  if (wrapped[0] !== WRAP_VERSION) throw damaged(what);
  const iv = Uint8Array.from(wrapped.subarray(1, 1 + NONCE_SIZE));
  return decrypt(
    await imported(key),
    { iv, additionalData: context },
    wrapped.subarray(1 + NONCE_SIZE),
    what,
  );
}

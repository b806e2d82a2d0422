// Bytes, and the framing of everything that is signed, hashed or derived.
import { concatBytes } from '@noble/hashes/utils.js';
import { RainforestError } from './errors.ts';

/** Bytes that WebCrypto and `fetch` accept. */
export type Bytes = Uint8Array<ArrayBuffer>;

/** A file, or a decrypted book, that is read in ranges. */
export interface ByteSource {
  readonly size: number;
  /** Returns fewer than `length` bytes only at the end. */
  read(offset: number, length: number): Promise<Uint8Array>;
}

export function checkRange(offset: number, length: number): void {
  if (![offset, length].every((value) => Number.isSafeInteger(value) && value >= 0)) {
    throw new RainforestError('BAD_INPUT', 'An offset and a length must be whole numbers, not below 0.');
  }
}

export function utf8(text: string): Bytes {
  return new TextEncoder().encode(text);
}

export function uint32(value: number): Bytes {
  const bytes = new Uint8Array(4);
  new DataView(bytes.buffer).setUint32(0, value, true);
  return bytes;
}

export function uint64(value: bigint): Bytes {
  const bytes = new Uint8Array(8);
  new DataView(bytes.buffer).setBigUint64(0, value, true);
  return bytes;
}

/**
 * Joins a purpose label and parts, each behind its length as a little-endian uint32.
 * All that is signed, hashed or derived goes through it, so two purposes never share an input.
 */
export function fields(label: string, ...parts: (Uint8Array | string)[]): Bytes {
  const encoded = [label, ...parts].map((part) => (typeof part === 'string' ? utf8(part) : part));
  return concatBytes(...encoded.flatMap((part) => [uint32(part.length), part]));
}

export function randomBytes(length: number): Bytes {
  return crypto.getRandomValues(new Uint8Array(length));
}

export function readUint32(bytes: Uint8Array): number {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length).getUint32(0, true);
}

/** For public values: it stops at the first difference. */
export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}

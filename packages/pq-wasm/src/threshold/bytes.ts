import type { Bytes } from '../liboqs-bytes.ts';
import { refuse } from './errors.ts';

export const VERSION = 1;
export const HASH_BYTES = 32;
export const EMPTY = new Uint8Array();

const PREFIX = 'rainforest/threshold/v1/';

export const utf8 = (text: string): Bytes => new TextEncoder().encode(text);
export const labelOf = (purpose: string): Bytes => utf8(PREFIX + purpose);

export function concat(parts: readonly Uint8Array[]): Bytes {
  const joined = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}

/** For what outlives a record, which its keeper may wipe. A Buffer's own `slice` would not copy. */
export const copy = (bytes: Uint8Array): Bytes => new Uint8Array(bytes);

/** For public bytes only. */
export function same(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

export const distinct = (list: readonly Uint8Array[]): boolean =>
  list.every((item, index) => !list.slice(0, index).some((earlier) => same(item, earlier)));

/** The piece at `index`, among pieces of one size. */
export const piece = (bytes: Uint8Array, size: number, index: number): Uint8Array =>
  bytes.subarray(index * size, (index + 1) * size);

function littleEndian(value: number, size: number): Bytes {
  if (!Number.isSafeInteger(value) || value < 0 || value >= 256 ** size) {
    refuse('FORMAT', `${value} is not an integer of ${size} bytes.`);
  }
  const bytes = new Uint8Array(size);
  for (let at = 0, rest = value; rest > 0; at++, rest = Math.floor(rest / 256)) bytes[at] = rest % 256;
  return bytes;
}

export const u8 = (value: number): Bytes => littleEndian(value, 1);
export const u32 = (value: number): Bytes => littleEndian(value, 4);
export const u64 = (value: number): Bytes => littleEndian(value, 8);

/** The parts to concatenate so that each stands behind its length. */
export const prefixed = (parts: readonly Uint8Array[]): Uint8Array[] =>
  parts.flatMap((part) => [u32(part.length), part]);

export const fields = (purpose: string, ...parts: Uint8Array[]): Bytes =>
  concat(prefixed([labelOf(purpose), ...parts]));

/** Reads something that starts with a version. What it returns are views, so a secret is never copied. */
export class Reader {
  readonly #bytes: Uint8Array;
  readonly #what: string;
  #at = 0;

  constructor(bytes: Uint8Array, what: string) {
    if (!(bytes instanceof Uint8Array)) throw new TypeError(`The ${what} must be a Uint8Array.`);
    this.#bytes = bytes;
    this.#what = what;
    if (this.integer(1) !== VERSION) refuse('VERSION', `The ${what} has an unknown version.`);
  }

  take(size: number): Uint8Array {
    if (size > this.#bytes.length - this.#at) refuse('FORMAT', `The ${this.#what} is cut short.`);
    return this.#bytes.subarray(this.#at, (this.#at += size));
  }

  integer(size: number): number {
    return this.take(size).reduceRight((value, byte) => value * 256 + byte, 0);
  }

  field(): Uint8Array {
    return this.take(this.integer(4));
  }

  end(): void {
    if (this.#at !== this.#bytes.length) refuse('FORMAT', `The ${this.#what} is too long.`);
  }
}

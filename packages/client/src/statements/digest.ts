import { sha256 } from '@noble/hashes/sha2.js';
import { fields } from '@rainforest/protocol/bytes';
import { base32crockford } from '@scure/base';

/** The first characters of a hash, five bits each. */
export function digest(length: number, purpose: string, ...parts: string[]): string {
  return base32crockford
    .encode(sha256(fields('rainforest-statement-v1', purpose, ...parts)))
    .slice(0, length);
}

/** The same however a bank spaces a text, and whatever it does to its case and accents. Deposits depend on it, so it cannot change. */
export function lettersAndDigits(text: string): string {
  return text
    .normalize('NFKD')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

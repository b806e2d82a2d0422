// Gift codes and invitations are read off paper: Crockford's base32 in groups of four, with a checksum.
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { fields, sameBytes } from '@rainforest/protocol/bytes';
import { RainforestError } from '@rainforest/protocol/errors';
import { base32crockford } from '@scure/base';

export const CODE_SECRET_SIZE = 18;
const CHECKSUM_SIZE = 2;
const CODE_LENGTH = ((CODE_SECRET_SIZE + CHECKSUM_SIZE) * 8) / 5;

type Kind = 'gift code' | 'invitation';

const checksum = (kind: Kind, secret: Uint8Array): Uint8Array =>
  sha256(fields('rainforest-code-checksum-v1', kind, secret)).subarray(0, CHECKSUM_SIZE);

export function formatCode(kind: Kind, secret: Uint8Array): string {
  return base32crockford.encode(concatBytes(secret, checksum(kind, secret))).replace(/.{4}(?!$)/g, '$&-');
}

/** Takes any letter case and spacing, and O, I and L for 0 and 1. No error quotes the code. */
export function parseCode(kind: Kind, typed: string): Uint8Array {
  const text = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{P}]/gu, '');
  if (text.length !== CODE_LENGTH) {
    throw new RainforestError(
      'BAD_INPUT',
      `The ${kind} must have ${CODE_LENGTH} letters and digits, not ${text.length}.`,
    );
  }
  const bytes = /^[0-9A-TV-Z]+$/.test(text) ? base32crockford.decode(text) : new Uint8Array();
  const secret = bytes.subarray(0, CODE_SECRET_SIZE);
  if (!sameBytes(bytes.subarray(CODE_SECRET_SIZE), checksum(kind, secret))) {
    throw new RainforestError('BAD_INPUT', `The ${kind} is mistyped. Check each letter and digit.`);
  }
  return secret;
}

import { RainforestError } from '@rainforest/protocol/errors';

export function hexDigits(name: string, value: unknown, length: number): string {
  if (typeof value === 'string' && value.length === length && /^[0-9a-f]+$/.test(value)) return value;
  throw new RainforestError('BAD_INPUT', `The ${name} must be ${length} lower-case hexadecimal digits.`);
}

export function blobHash(value: unknown): string {
  return hexDigits('hash', value, 64);
}

/** A number in a path, which fits the ledger's uint32. */
export function pathNumber(name: string, text: string): number {
  if (/^\d{1,10}$/.test(text) && Number(text) < 2 ** 32) return Number(text);
  throw new RainforestError('BAD_INPUT', `The ${name} must be a whole number below 2^32.`);
}

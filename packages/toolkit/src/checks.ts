// Checks of what a caller passes in. A refusal names the field, and never repeats a value, which may be secret.
import { RainforestError } from '@rainforest/protocol/errors';

export function badInput(field: string, complaint: string, cause?: unknown): RainforestError {
  return new RainforestError('BAD_INPUT', `\`${field}\` ${complaint}.`, { cause });
}

export function checkBytes(field: string, value: unknown, most = Infinity): Uint8Array {
  if (!(value instanceof Uint8Array)) throw badInput(field, 'must be a Uint8Array');
  if (value.length <= most) return value;
  throw new RainforestError('TOO_LARGE', `\`${field}\` may have at most ${most.toLocaleString('en')} bytes.`);
}

export function checkWhole(field: string, value: unknown, least: number, most: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most) return value;
  throw badInput(field, `must be a whole number from ${least} to ${most}`);
}

/** A negative number stands for the one that is `modulus` greater. */
export function checkResidue(field: string, value: unknown, modulus: number): number {
  return (checkWhole(field, value, 1 - modulus, modulus - 1) + modulus) % modulus;
}

export function checkList(field: string, value: unknown, least: number, most = least): unknown[] {
  // The copy fills any holes, which `map` would skip.
  if (Array.isArray(value) && value.length >= least && value.length <= most) return Array.from(value);
  const length = least === most ? `${least}` : `${least} to ${most}`;
  throw badInput(field, `must be a list of ${length} ${most === 1 ? 'item' : 'items'}`);
}

export function checkObject(field: string, value: unknown): Map<string, unknown> {
  if (typeof value !== 'object' || !value || Array.isArray(value)) throw badInput(field, 'must be an object');
  return new Map(Object.entries(value));
}

/** An object with no other fields than these, so that a misspelt one is not passed over. */
export function checkFields(field: string, value: unknown, names: Iterable<string>): Map<string, unknown> {
  const [fields, known] = [checkObject(field, value), new Set(names)];
  const stray = [...fields.keys()].find((name) => !known.has(name));
  if (stray !== undefined) throw badInput(field, `has the unknown field ${quoted(stray)}`);
  return fields;
}

export function quoted(name: string): string {
  return JSON.stringify(name.slice(0, 64));
}

/** `fault` is a clause, such as "its checksum is wrong". */
export function damagedKey(field: string, fault: string): RainforestError {
  return badInput(field, `is damaged: ${fault}`);
}

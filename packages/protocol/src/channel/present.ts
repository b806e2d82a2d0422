import { RainforestError } from '../errors.ts';

/** A field that the enclave always sets, although Protocol Buffers cannot say so. */
export function present<T>(field: T | undefined): T {
  if (field === undefined) throw new RainforestError('DAMAGED', 'The enclave’s answer is incomplete.');
  return field;
}

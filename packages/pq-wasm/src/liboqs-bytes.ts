/** liboqs-js and noble return fresh arrays, never views of shared memory. */
export type Bytes = Uint8Array<ArrayBuffer>;

/**
 * Checks an argument's length, and views it as a plain Uint8Array, since liboqs-js refuses a Buffer.
 * The length is `min` exactly unless `max` is given.
 */
export function checkedBytes(name: string, bytes: Uint8Array, min: number, max = min): Uint8Array {
  if (!(bytes instanceof Uint8Array)) throw new TypeError(`${name} must be a Uint8Array`);
  if (bytes.length < min || bytes.length > max) {
    const allowed = min === max ? `${min}` : `${min} to ${max}`;
    throw new RangeError(`${name} must be ${allowed} bytes, not ${bytes.length}`);
  }
  return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
}

// The parts of docs/specifications/tdue.md that tests need, written plainly and sharing no code with the core.
import { createHash } from 'node:crypto';

export const N = 4096;
export const PRIMES = [134176769, 134111233, 134012929];
export const [COLUMNS, GADGET_COLUMNS, ROWS] = [14, 9, 11];
export const ELEMENT_BYTES = 41472;
export const [KEY_BODY, SHELF_BODY, TOKEN_BODY] = [4, 36, 68];

export const range = (count, map = (i) => i) => Array.from({ length: count }, (_, i) => map(i));
export const sha3 = (data) => new Uint8Array(createHash('sha3-256').update(data).digest());
export const hex = (bytes) => Buffer.from(bytes).toString('hex');
export const mod = (value, p) => ((value % p) + p) % p;

/** Bytes that depend only on `name`, so that every test repeats exactly. */
export const seeded = (name, outputLength = 32) =>
  new Uint8Array(createHash('shake256', { outputLength }).update(name).digest());

export function patched(bytes, offset, ...values) {
  const copy = bytes.slice();
  copy.set(values, offset);
  return copy;
}

export const flipped = (bytes, offset) => patched(bytes, offset, bytes[offset] ^ 1);

function xof(label, data, index, size) {
  const suffix = new Uint8Array(Uint32Array.of(index).buffer);
  return seeded(Buffer.concat([Buffer.from(`Rainforest-TDUE-1/${label}\0`), data, suffix]), size);
}

export function unpack(width, bytes) {
  const values = [];
  let [pending, bits] = [0, 0];
  for (const byte of bytes) {
    pending += byte * 2 ** bits;
    for (bits += 8; bits >= width; bits -= width) {
      values.push(pending % 2 ** width);
      pending = Math.floor(pending / 2 ** width);
    }
  }
  return values;
}

export function pack(width, values) {
  const bytes = new Uint8Array((values.length * width) / 8);
  let [pending, bits, next] = [0, 0, 0];
  for (const value of values) {
    pending += (value & (2 ** width - 1)) * 2 ** bits;
    for (bits += width; bits >= 8; bits -= 8) {
      bytes[next++] = pending % 256;
      pending = Math.floor(pending / 256);
    }
  }
  return bytes;
}

export const small = (label, data, index) =>
  unpack(4, xof(label, data, index, N / 2)).map((b) => (b & 1) + ((b >> 1) & 1) - ((b >> 2) & 1) - (b >> 3));

export const secretOf = (seed, row, column) => small('key', seed, 2 * column + row);

export const sharedA = () =>
  PRIMES.map((p, i) =>
    unpack(32, xof('a', Buffer.of(), i, 8 * N))
      .map((word) => word % 2 ** 27)
      .filter((value) => value < p)
      .slice(0, N),
  );

/** The first `count` coefficients of a schoolbook product. It is exact while `short` stays below 2^14. */
export function multiply(element, short, count = N) {
  const wrapped = Float64Array.from([...short.map((value) => -value), ...short]);
  return PRIMES.map((p, i) => {
    const residues = Float64Array.from(element[i]);
    return range(count, (t) => {
      let sum = 0;
      for (let k = 0; k < N; k++) sum += residues[k] * wrapped[N + t - k];
      return mod(sum, p);
    });
  });
}

/** An element is three arrays of residues; `body` is where the object's elements start. */
export function elementOf(object, body, index) {
  const residues = unpack(27, object.subarray(body + index * ELEMENT_BYTES).subarray(0, ELEMENT_BYTES));
  return range(3, (i) => residues.slice(i * N, (i + 1) * N));
}

/** A copy of the object, with each residue of one element replaced by `change(residue, prime's index, t)`. */
export function withElement(object, body, index, change) {
  const residues = elementOf(object, body, index).flatMap((row, i) =>
    row.map((value, t) => change(value, i, t)),
  );
  const copy = object.slice();
  copy.set(pack(27, residues), body + index * ELEMENT_BYTES);
  return copy;
}

const widthOf = (row) => (row < 2 ? 24 : 16);

/** A token's entries, by column and then row. */
export function columnsOf(token) {
  let offset = TOKEN_BODY;
  return range(COLUMNS, () =>
    range(ROWS, (row) => {
      const width = widthOf(row);
      const values = unpack(width, token.subarray(offset, (offset += (N * width) / 8)));
      return values.map((value) => (value << (32 - width)) >> (32 - width));
    }),
  );
}

export function tokenOf(oldId, newId, columns) {
  const rows = columns.flatMap((column) => column.map((entries, row) => pack(widthOf(row), entries)));
  return new Uint8Array(Buffer.concat([Buffer.from('\x01T\0\0'), oldId, newId, ...rows]));
}

// LWE and R1CS statements for tests, each with a witness.
import { shake } from './proof-examples.js';

const Q = 2 ** 40 - 195;

const statementOf = (kind, words, label = 'example') => ({
  kind,
  label: new TextEncoder().encode(label),
  encoded: new Uint8Array(Uint32Array.from(words).buffer),
});

export const lwe = (p, bounds, matrix, target) =>
  statementOf('lwe', [p, matrix.length, matrix[0]?.length ?? 0, ...bounds].concat(...matrix, target));

/** A constraint is three rows, and a row is a list of [variable, coefficient]. */
export const r1cs = (p, inputs, privates, constraints) =>
  statementOf(
    'r1cs',
    [p, inputs.length, privates, constraints.length].concat(
      inputs,
      constraints.flat().flatMap((row) => [row.length, ...row.flat()]),
    ),
  );

const modulo = (value, p) => Number(((value % BigInt(p)) + BigInt(p)) % BigInt(p));
const dot = (a, b) => a.reduce((sum, entry, i) => sum + BigInt(entry) * BigInt(b[i]), 0n);

/** Reads whole numbers of `width` bytes from XOF(label), and skips those from `limit` up. */
function stream(label, width, limit, length) {
  const input = Buffer.concat([
    Buffer.from('rainforest-proof-v1'),
    Buffer.of(label.length, 0, 0, 0),
    Buffer.from(label),
  ]);
  const bytes = Buffer.from(shake(input, 2 * width * length));
  let at = 0;
  return function next() {
    const value = bytes.readUIntLE(width * at++, width);
    return value < limit ? value : next();
  };
}

const several = (length, make) => Array.from({ length }, (_, index) => make(index));

/** With no arguments, the statement behind the known answer of docs/specifications/proofs.md. */
export function exampleLwe(size = 64, p = 3329) {
  const [uniform, byte] = [stream('example-a', 5, Q, size * size), stream('example-s', 1, 255, 2 * size)];
  const matrix = several(size, () => several(size, () => uniform() % p));
  const [secret, error] = several(2, () => several(size, () => (byte() % 5) - 2));
  const target = matrix.map((row, i) => modulo(dot(row, secret) + BigInt(error[i]), p));
  return { statement: lwe(p, [2, 2], matrix, target), witness: Int32Array.from(secret), matrix, target };
}

const only = (variable) => [[variable, 1]];

/** x^3 + x + 5 = 35. */
export const CUBIC = {
  statement: r1cs(701, [35], 3, [
    [only(2), only(2), only(3)],
    [only(3), only(2), only(4)],
    [[[0, 5], ...only(2), ...only(4)], only(0), only(1)],
  ]),
  witness: Uint32Array.of(3, 9, 27),
};

export function squarings(count) {
  const values = [3];
  while (values.length <= count) values.push(values.at(-1) ** 2 % 701);
  const constraints = several(count, (i) => [only(i + 1), only(i + 1), only(i + 2)]);
  return { statement: r1cs(701, [], count + 1, constraints), witness: Uint32Array.from(values) };
}

const MODULI = [2, 3, 4, 5, 8, 701, 3329, 65536, 2 ** 31 - 1, 2 ** 31, 2 ** 32 - 5, 2 ** 32 - 1];

/** A true statement of any shape, which may be too large. Even seeds give LWE. */
export function randomClaim(seed) {
  const word = stream(`claim ${seed}`, 6, Infinity, 4000);
  const below = (bound) => word() % bound;
  if (seed % 2 === 0) {
    const p = MODULI[1 + below(MODULI.length - 1)];
    const bounds = several(2, () =>
      below(3) ? 1 + below(Math.floor((p - 1) / 2)) : Math.floor((p - 1) / 2),
    );
    const short = (bound) => (below(2) ? below(2 * bound + 1) - bound : bound * (2 * below(2) - 1));
    const secret = several(1 + below(24), () => short(bounds[0]));
    const matrix = several(1 + below(12), () => secret.map(() => (below(4) ? below(p) : 0)));
    const target = matrix.map((row) => modulo(dot(row, secret) + BigInt(short(bounds[1])), p));
    return { statement: lwe(p, bounds, matrix, target), witness: Int32Array.from(secret) };
  }
  const p = MODULI[below(MODULI.length)];
  const [inputs, values] = [below(3), 1 + below(5)].map((length) =>
    several(length, () => (below(3) ? below(p) : p - 1)),
  );
  const x = [1, ...inputs, ...values];
  const sparse = (row) => [...row.entries()].filter(([, coefficient]) => coefficient !== 0);
  const constraints = several(1 + below(5), () => {
    const [a, b, c] = several(3, () => x.map(() => (below(2) ? below(p) : 0)));
    c[0] = modulo(dot(a, x) * dot(b, x) - dot(c.with(0, 0), x), p);
    return [a, b, c].map(sparse);
  });
  return { statement: r1cs(p, inputs, values.length, constraints), witness: Uint32Array.from(values) };
}

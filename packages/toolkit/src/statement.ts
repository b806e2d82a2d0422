/** What every statement has. */
export interface StatementBase {
  /** Up to 255 bytes that name the proof's purpose. Put in it whatever keeps a proof from being used twice. */
  label: string;
  /** From 2 to 2^32 − 1. */
  modulus: number;
}

export const COMMON_FIELDS = ['kind', 'label', 'modulus'];

/** A statement that has been read from JSON. */
export interface CheckedStatement {
  /** The canonical encoding. */
  words: number[];
  /** Checks a witness's form, and lists its values in the order that the prover takes. */
  readWitness(witness: unknown): number[];
  /** The field that a false witness first fails. This is slow, and its time depends on the witness. */
  firstFailure(values: number[]): string;
}

/** The sum of the products, in [0, modulus). */
export function sumOfProducts(pairs: [number, number?][], modulus: number): number {
  const total = pairs.reduce((sum, [a, b = 0]) => sum + BigInt(a) * BigInt(b), 0n);
  return (Number(total % BigInt(modulus)) + modulus) % modulus;
}

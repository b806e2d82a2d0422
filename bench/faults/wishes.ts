import { createHash } from 'node:crypto';
import { makeEpub } from '../../packages/client/test/support/make-epub.js';

/** One thing that a person means to do. `by` is her account. */
export type Wish = { by: string } & (
  | { kind: 'deposit'; account: string; amount: number }
  | { kind: 'pay' }
  | { kind: 'add' | 'rekey'; title: string }
  | { kind: 'rotate' }
);

/** What a client process is told. */
export interface Order {
  number: number;
  wish: Wish;
  /** A planted fault: it pays twice, and reports once. */
  twice: boolean;
}

/** A book is made from its title, so any process can tell what it must hold. */
export function bookOf(title: string): Promise<Uint8Array> {
  const text = createHash('shake256', { outputLength: 3000 }).update(title).digest('hex');
  return makeEpub({ title, chapters: [{ title, text }] });
}

/** Numbers below a bound, the same for the same seed and purpose. */
export function seeded(seed: number, purpose: string): (below: number) => number {
  let drawn = 0;
  return (below) =>
    createHash('sha256').update(`${seed} ${purpose} ${drawn++}`).digest().readUInt32LE() % below;
}

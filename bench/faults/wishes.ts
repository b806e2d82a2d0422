import { createHash } from 'node:crypto';
import type { EarlierWrite } from '@rainforest/client';
import { makeEpub } from '@rainforest/ebook/testing';

export interface Plan {
  seed: number;
  kills: number;
  /** At least. They are spread evenly between the kills. */
  actions: number;
  readers: number;
  /** One double charge and one false success, which the run must catch. */
  plantFaults?: boolean;
}

/** One thing that a person means to do. `by` is her account. */
export type Wish = { by: string } & (
  | { kind: 'deposit'; account: string; amount: number }
  | { kind: 'gift'; amount: number }
  | { kind: 'pay' | 'grant' }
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

export const doneAmong = (writes: EarlierWrite[]): number =>
  writes.filter(({ ending }) => ending === 'done').length;

/** Numbers below a bound, the same for the same seed and purpose. */
export function seeded(seed: number, purpose: string): (below: number) => number {
  let drawn = 0;
  return (below) =>
    createHash('sha256').update(`${seed} ${purpose} ${drawn++}`).digest().readUInt32LE() % below;
}

// What treasurers have taught the library about their statements. It is kept under the treasury key.
import { utf8 } from '@rainforest/protocol/bytes';
import { RainforestError } from '@rainforest/protocol/errors';
import type { CsvLayout } from '@rainforest/statement';
import type { Actor } from '../actor.ts';
import { changeTreasuryNotes, readTreasuryNotes } from '../billing/treasury-notes.ts';
import { digest } from './digest.ts';

const VERSION = 1;

export interface Memory {
  /** An account for each payer's hash. */
  payers: Record<string, string>;
  /** By `layoutKey`. */
  layouts: Record<string, CsvLayout>;
}

export const layoutKey = (signature: string): string => digest(12, 'layout', signature);

function decode(notes: Uint8Array): Memory {
  if (notes.length === 0) return { payers: {}, layouts: {} };
  const { version, ...memory } = JSON.parse(new TextDecoder().decode(notes)) as Memory & { version: number };
  if (version === VERSION) return memory;
  throw new RainforestError('DAMAGED', 'The remembered payers were saved by a later version of Rainforest.');
}

export const readMemory = async (actor: Actor): Promise<Memory> => decode(await readTreasuryNotes(actor));

export async function changeMemory(actor: Actor, change: (memory: Memory) => Memory): Promise<void> {
  await changeTreasuryNotes(actor, (notes) =>
    utf8(JSON.stringify({ version: VERSION, ...change(decode(notes)) })),
  );
}

// Changes the details of many books, in as few writes as the ledger takes.
import { toBinary } from '@bufbuild/protobuf';
import type { BookDetails } from '@rainforest/ebook';
import { actions } from '@rainforest/protocol/channel';
import { BookDetailsSchema, type BookUpdate } from '@rainforest/protocol/messages';
import type { Actor } from '../actor.ts';
import { BATCH, toUpdate, toWireDetails } from './records.ts';
import { afterOutage, ofWrite, type Setback } from './setbacks.ts';

export interface Correction {
  /** As it will be. Only `changes` are sent, so a colleague's edit of another detail is kept. */
  book: BookDetails & { id: string };
  changes: Partial<BookDetails>;
  besides?: Partial<Pick<BookUpdate, 'cover' | 'removeCover' | 'source' | 'expected'>>;
}

export function differences(book: BookDetails, given: Partial<BookDetails>): Partial<BookDetails> {
  return Object.fromEntries(
    Object.entries(given).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(book[key as keyof BookDetails]),
    ),
  );
}

/** Returns the setbacks, by id. Every other book is corrected. */
export async function correctBooks(
  actor: Actor,
  corrections: Correction[],
  signal?: AbortSignal,
): Promise<Map<string, Setback>> {
  const write = (batch: Correction[]): Promise<unknown> => {
    const books = batch.map(({ book, changes, besides }) => ({ ...toUpdate(book.id, changes), ...besides }));
    return actor.enclave.write(actions.updateBooks, { books });
  };
  const setbacks = await writeInHalves(inBatches(corrections), write, signal);
  return new Map(Array.from(setbacks, ([{ book }, setback]) => [book.id, setback]));
}

/** The enclave refuses a whole batch for one book, and halving finds which. Returns the setbacks. */
export async function writeInHalves<Item>(
  batches: Iterable<Item[]>,
  write: (batch: Item[]) => Promise<unknown>,
  signal?: AbortSignal,
): Promise<Map<Item, Setback>> {
  const setbacks = new Map<Item, Setback>();
  let outage: Setback | undefined;

  async function attempt(batch: Item[]): Promise<void> {
    const setback = outage ?? (await write(batch).then(() => undefined, ofEdit));
    if (!setback) return;
    if (setback.outcome === 'refused' && batch.length > 1) {
      const half = Math.ceil(batch.length / 2);
      await attempt(batch.slice(0, half));
      await attempt(batch.slice(half));
      return;
    }
    outage ??= afterOutage(setback);
    for (const item of batch) setbacks.set(item, setback);
  }

  for (const batch of batches) {
    signal?.throwIfAborted();
    await attempt(batch);
  }
  return setbacks;
}

/** A book that has been withdrawn is not worth another try. */
function ofEdit(cause: unknown): Setback {
  const { outcome, error } = ofWrite(cause);
  return { outcome: outcome === 'untried' && error.code === 'NOT_FOUND' ? 'refused' : outcome, error };
}

function* inBatches(corrections: Correction[]): Generator<Correction[]> {
  let [batch, bytes] = [[] as Correction[], 0];
  for (const correction of corrections) {
    batch.push(correction);
    bytes += toBinary(BookDetailsSchema, toWireDetails(correction.book)).length;
    if (batch.length < BATCH.books && bytes < BATCH.recordBytes) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

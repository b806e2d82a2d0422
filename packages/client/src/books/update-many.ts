// One edit, made to many books.
import type { BookDetails } from '@rainforest/ebook';
import { checkDetails } from '@rainforest/ebook/details';
import { type Book, DETAIL_NAMES, isList, withOutdated } from '@rainforest/protocol/book';
import { RainforestError } from '@rainforest/protocol/errors';
import type { Actor } from '../actor.ts';
import { fetchBooksById } from '../catalogue.ts';
import { correctBooks, type Correction, differences } from './corrections.ts';
import { BATCH, toWireDetails } from './records.ts';
import { afterOutage, ofFile, ofTransfer, type Setback } from './setbacks.ts';

type ListName = {
  [Name in keyof BookDetails]: BookDetails[Name] extends string[] ? Name : never;
}[keyof BookDetails];
type Lists = Partial<Pick<BookDetails, ListName>>;

/** Its parts apply in this order. Names in lists match in upper or lower case. */
export interface BulkEdit {
  /** Null, or an empty list, clears a detail. */
  set?: Partial<BookDetails>;
  remove?: Lists;
  /** At the end of each list that lacks them. */
  add?: Lists;
  /** Numbers the books in the series that `set` names, in the order of their ids. */
  numberFrom?: number;
}

export type BulkEditResult = { id: string } & ({ change: 'updated' | 'unchanged' } | Setback);

export interface BulkEditOptions {
  onProgress?: (progress: { done: number; total: number }) => void;
  /** Stops the work after the batch that is under way. The results then end with that batch. */
  signal?: AbortSignal;
}

type ChangesOf = (book: Book, id: string) => Partial<BookDetails>;

const MAX_TRIES = 5;
const LISTS = DETAIL_NAMES.filter(isList) as ListName[];
const MISSING: Setback = {
  outcome: 'refused',
  error: { code: 'NOT_FOUND', message: 'The library has no book with that id.' },
};

export async function updateBooks(
  actor: Actor,
  ids: string[],
  typed: BulkEdit,
  { onProgress, signal }: BulkEditOptions,
): Promise<BulkEditResult[]> {
  const edit = checkEdit(typed);
  const distinct = [...new Set(ids)];
  const results: BulkEditResult[] = [];
  let outage: Setback | undefined;
  while (results.length < distinct.length && !signal?.aborted) {
    const batch = distinct.slice(results.length, results.length + BATCH.books);
    const changesOf = (book: Book, id: string): Partial<BookDetails> =>
      changesFor(book, edit, results.length + batch.indexOf(id));
    const ended = outage ? failAll(batch, outage) : await updateBatch(actor, batch, changesOf);
    for (const result of ended) if ('error' in result) outage ??= afterOutage(result);
    results.push(...ended);
    onProgress?.({ done: results.length, total: distinct.length });
  }
  return results;
}

const failAll = (ids: string[], setback: Setback): BulkEditResult[] => ids.map((id) => ({ id, ...setback }));

/** Reads the books just before it writes them, and again if a colleague has changed one of their lists in between. */
async function updateBatch(
  actor: Actor,
  ids: string[],
  changesOf: ChangesOf,
  tries = MAX_TRIES,
): Promise<BulkEditResult[]> {
  const results = await fetchBooksById(actor.server, ids).then(
    (books) => writeBatch(actor, ids, books, changesOf),
    (error: unknown) => failAll(ids, ofTransfer(error)),
  );
  const crossed = results.flatMap((result) =>
    'error' in result && result.outcome === 'untried' && result.error.code === 'CONFLICT' ? result.id : [],
  );
  if (crossed.length === 0 || tries === 1) return results;
  const again = await updateBatch(actor, crossed, changesOf, tries - 1);
  return results.map((result) => again[crossed.indexOf(result.id)] ?? result);
}

async function writeBatch(
  actor: Actor,
  ids: string[],
  books: Book[],
  changesOf: ChangesOf,
): Promise<BulkEditResult[]> {
  const corrections: Correction[] = [];
  const planned = ids.map((id): BulkEditResult => {
    const book = books.find((other) => other.id === id);
    if (!book) return { id, ...MISSING };
    try {
      const changes = changesOf(book, id);
      if (Object.keys(changes).length === 0) return { id, change: 'unchanged' };
      const lists = LISTS.filter((list) => list in changes).map((list) => [list, book[list]] as const);
      const expected = toWireDetails(Object.fromEntries(lists));
      corrections.push({ book: { ...book, ...changes }, changes, besides: { expected } });
      return { id, change: 'updated' };
    } catch (error) {
      return { id, ...ofFile(error) };
    }
  });
  const setbacks = await correctBooks(actor, corrections);
  return planned.map((result) => {
    const setback = setbacks.get(result.id);
    return setback ? { id: result.id, ...setback } : result;
  });
}

/** In the form that the catalogue keeps. */
export function checkEdit({ set = {}, remove = {}, add = {}, numberFrom }: BulkEdit): BulkEdit {
  const edit = { set: checkDetails(set), remove: checkDetails(remove), add: checkDetails(add), numberFrom };
  const amended = Object.keys({ ...edit.remove, ...edit.add });
  if (amended.some((name) => !LISTS.includes(name as ListName)))
    throw new RainforestError(
      'BAD_INPUT',
      'Only a list, such as the subjects, can be added to or removed from.',
    );
  if (amended.length === 0 && Object.keys(edit.set).length === 0)
    throw new RainforestError('BAD_INPUT', 'The edit names no detail to change.');
  if (numberFrom !== undefined) {
    if (!edit.set.series) throw new RainforestError('BAD_INPUT', 'To number the books, name their series.');
    checkDetails({ seriesIndex: numberFrom });
  }
  return edit;
}

/** Throws if the book at that place cannot take the edit, as when one of its lists is full. */
export function changesFor(book: BookDetails, edit: BulkEdit, place: number): Partial<BookDetails> {
  const wanted = { ...edit.set };
  for (const list of LISTS) {
    const [removed = [], added = []] = [edit.remove?.[list], edit.add?.[list]];
    const kept = (wanted[list] ?? book[list]).filter((name) => !isAmong(removed, name));
    wanted[list] = [...kept, ...added.filter((name) => !isAmong(kept, name))];
  }
  // In binary, 0.14 + 1 is not quite 1.14.
  if (edit.numberFrom !== undefined) wanted.seriesIndex = Number((edit.numberFrom + place).toPrecision(15));
  return checkDetails(differences(book, withOutdated(wanted, book)));
}

const isAmong = (names: string[], name: string): boolean =>
  names.some((other) => other.toLowerCase() === name.toLowerCase());

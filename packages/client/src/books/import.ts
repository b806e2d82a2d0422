import type { BookDetails, BookFile } from '@rainforest/ebook';
import { readRows } from '@rainforest/ebook/spreadsheet';
import { detailsOf, withOutdated } from '@rainforest/protocol/book';
import type { ByteSource } from '@rainforest/protocol/bytes';
import type { Actor } from '../actor.ts';
import { correctBooks, differences } from './corrections.ts';
import { type Held, type Offer, takeIn } from './intake.ts';
import { ofFile, type Setback, unreadable } from './setbacks.ts';

export interface ImportOptions {
  /** Gives the file that a row names, or throws the reason why not. */
  open: (path: string) => BookFile | Promise<BookFile>;
  /** Reports what would happen, and changes nothing. */
  dryRun?: boolean;
  /** Counts files, and parts of one. */
  onProgress?: (progress: { done: number; total: number }) => void;
  signal?: AbortSignal;
}

export interface ImportedRow extends BookDetails {
  /** As a spreadsheet numbers it, so the row below a header at the top is 2. */
  row: number;
  file: string;
  id: string;
  change: 'added' | 'updated' | 'unchanged';
  /** What readers will miss in the file, as sentences. */
  warnings: string[];
}

export type ImportResult = ImportedRow | ({ row: number; file: string } & Setback);

export interface ImportReport {
  rows: ImportResult[];
  /** Headings that name no known column. */
  ignoredColumns: string[];
}

export async function importCatalogue(
  actor: Actor,
  csv: ByteSource,
  { open, dryRun, signal, onProgress }: ImportOptions,
): Promise<ImportReport> {
  const { rows, ignoredColumns } = await readRows(csv);
  const results = new Map<number, ImportResult>();
  const offers: (Required<Offer> & { row: number; path: string })[] = [];
  for (const entry of rows) {
    const { row, file: path } = entry;
    try {
      if ('error' in entry) results.set(row, { ...entry, outcome: 'refused' });
      else offers.push({ row, path, details: entry.details, file: await open(path) });
    } catch (error) {
      results.set(row, { row, file: path, ...ofFile(unreadable(error)) });
    }
  }

  const outcomes = await takeIn(actor, offers, {
    dryRun,
    signal,
    onProgress(index, bytesDone, outcome) {
      const share = bytesDone / Math.max(offers[index]?.file.size ?? 0, 1);
      if (!outcome) onProgress?.({ done: index + share, total: offers.length });
    },
  });
  const byId = new Map<string, ImportedRow>();
  const corrections = new Map<number, Partial<BookDetails>>();
  for (const [index, { row, path: file, details }] of offers.entries()) {
    const outcome = outcomes[index] as (typeof outcomes)[number];
    const result = 'error' in outcome ? outcome : reconcile(outcome, details, byId.get(outcome.id));
    if (!('error' in outcome)) corrections.set(row, correctionOf(outcome, details));
    const reported = { row, file, ...result };
    results.set(row, reported);
    if ('id' in reported && !byId.has(reported.id)) byId.set(reported.id, reported);
  }

  const corrected = dryRun ? [] : [...byId.values()].filter(({ change }) => change === 'updated');
  const setbacks = await correctBooks(
    actor,
    corrected.map((book) => ({ book, changes: corrections.get(book.row) ?? {} })),
    signal,
  );
  for (const { id, row, file } of corrected) {
    const setback = setbacks.get(id);
    if (setback) results.set(row, { row, file, ...setback });
  }
  return { rows: [...results.values()].sort((a, b) => a.row - b.row), ignoredColumns };
}

function correctionOf({ details, isAsOffered }: Held, given: Partial<BookDetails>): Partial<BookDetails> {
  return isAsOffered ? given : differences(details, withOutdated(given, details));
}

function differs(book: BookDetails, given: Partial<BookDetails>): boolean {
  return Object.keys(differences(book, given)).length > 0;
}

/** What a row makes of its book. `earlier` is another row with the same file. */
function reconcile(
  held: Held,
  given: Partial<BookDetails>,
  earlier?: ImportedRow,
): Omit<ImportedRow, 'row' | 'file'> | Setback {
  const { id, warnings } = held;
  if (!earlier) {
    const correction = correctionOf(held, given);
    const isCorrected = Object.keys(correction).length > 0;
    const change = held.duplicate ? (isCorrected ? 'updated' : 'unchanged') : 'added';
    return { id, ...held.details, ...correction, change, warnings };
  }
  if (!differs(earlier, given)) return { id, ...detailsOf(earlier), change: 'unchanged', warnings };
  const message = `Row ${earlier.row} names the same book, with other details. Remove one of the two.`;
  return { outcome: 'refused', error: { code: 'BAD_INPUT', message } };
}

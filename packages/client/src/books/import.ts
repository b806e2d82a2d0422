import type { BookDetails, BookFile } from '@rainforest/ebook';
import { type LeftOut, ownName, sortOut } from '@rainforest/ebook/folders';
import { bookFinder, readRows } from '@rainforest/ebook/spreadsheet';
import { detailsOf, withOutdated } from '@rainforest/protocol/book';
import type { ByteSource } from '@rainforest/protocol/bytes';
import { present } from '@rainforest/protocol/channel';
import { RainforestError } from '@rainforest/protocol/errors';
import type { Actor } from '../actor.ts';
import { correctBooks, differences } from './corrections.ts';
import { type Held, type Outcome, takeIn } from './intake.ts';
import type { Offer } from './offer.ts';
import { ofFile, type Setback, unreadable } from './setbacks.ts';

export interface ImportOptions {
  /** Gives the file that a row names, or throws the reason why not. */
  open: (path: string) => BookFile | Promise<BookFile>;
  /** Gives every file in the folder of a Calibre library, named by its path. It is called only for Calibre's catalogue. */
  library?: () => BookFile[] | Promise<BookFile[]>;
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
  /** The files of a Calibre library that no row brought. */
  leftOut: LeftOut[];
}

export async function importCatalogue(
  actor: Actor,
  csv: ByteSource,
  { open, library = () => [], dryRun, signal, onProgress }: ImportOptions,
): Promise<ImportReport> {
  const { rows, ignoredColumns } = await readRows(csv);
  const results = new Map<number, ImportResult>();
  const isCalibres = rows.some((row) => 'calibre' in row);
  const { titles, leftOut } = sortOut(isCalibres ? await library() : []);
  const find = isCalibres ? await bookFinder(titles) : undefined;
  const rowOf = new Map<unknown, number>();
  const offers: (Offer & { row: number; path: string })[] = [];
  for (const entry of rows) {
    const { row, file: path } = entry;
    try {
      if ('error' in entry) results.set(row, { ...entry, outcome: 'refused' });
      else if (entry.calibre && find) {
        const { title, said } = find(entry.calibre, entry.details);
        if (rowOf.has(title)) throw new RainforestError('BAD_INPUT', sameBookAs(rowOf.get(title)));
        rowOf.set(title, row);
        said.warnings.push(...entry.calibre.warnings);
        offers.push({ row, path: title.files[0]?.name ?? '', ...title, said });
      } else offers.push({ row, path, details: entry.details, files: [await open(path)] });
    } catch (error) {
      results.set(row, { row, file: path, ...ofFile(unreadable(error)) });
    }
  }
  for (const { files, sidecars } of titles.filter((title) => !rowOf.has(title)))
    for (const { name } of [...files, ...sidecars])
      leftOut.push({ file: name, reason: 'No row brought its book.' });

  const outcomes = await takeIn(actor, offers, {
    dryRun,
    signal,
    onProgress(index, place, bytesDone, outcome) {
      const files = offers[index]?.files ?? [];
      const share = (place + bytesDone / Math.max(files[place]?.size ?? 0, 1)) / files.length;
      if (!outcome) onProgress?.({ done: index + share, total: offers.length });
    },
  });
  const byId = new Map<string, ImportedRow>();
  const corrections = new Map<number, Partial<BookDetails>>();
  for (const [index, { row, path: file, files, details }] of offers.entries()) {
    const outcome = outcomeOfRow(files, outcomes[index] ?? []);
    if ('error' in outcome) results.set(row, { row, file, ...outcome });
    else if (!details) {
      const { id, change, warnings } = outcome;
      results.set(row, { row, file, id, ...outcome.details, change, warnings });
    } else {
      corrections.set(row, correctionOf(outcome, details));
      const reported = { row, file, ...reconcile(outcome, details, byId.get(outcome.id)) };
      results.set(row, reported);
      if ('id' in reported && !byId.has(reported.id)) byId.set(reported.id, reported);
    }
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
  return { rows: [...results.values()].sort((a, b) => a.row - b.row), ignoredColumns, leftOut };
}

const sameBookAs = (row?: number): string =>
  `Row ${row} names the same book, with other details. Remove one of the two.`;

/** A row fails if any of its files does, though the others are brought. */
function outcomeOfRow(files: BookFile[], outcomes: Outcome[]): Outcome {
  const about = (place: number, text: string): string =>
    files.length > 1 ? `${ownName(files[place]?.name ?? '')}: ${text}` : text;
  const held = [];
  for (const [place, outcome] of outcomes.entries()) {
    if ('error' in outcome)
      return { ...outcome, error: { ...outcome.error, message: about(place, outcome.error.message) } };
    held.push({ ...outcome, warnings: outcome.warnings.map((warning) => about(place, warning)) });
  }
  const changed = held.find(({ change }) => change !== 'unchanged');
  return { ...present(changed ?? held[0]), warnings: held.flatMap(({ warnings }) => warnings) };
}

function correctionOf({ details, isAsOffered }: Held, given: Partial<BookDetails>): Partial<BookDetails> {
  return isAsOffered ? given : differences(details, withOutdated(given, details));
}

function differs(book: BookDetails, given: Partial<BookDetails>): boolean {
  return Object.keys(differences(book, given)).length > 0;
}

/** What a row makes of its book. `earlier` is another row with the same file. */
function reconcile(
  held: Exclude<Outcome, Setback>,
  given: Partial<BookDetails>,
  earlier?: ImportedRow,
): Omit<ImportedRow, 'row' | 'file'> | Setback {
  const { id, warnings } = held;
  if (!earlier) {
    const correction = correctionOf(held, given);
    const isCorrected = Object.keys(correction).length > 0;
    const change = held.change === 'unchanged' && isCorrected ? 'updated' : held.change;
    return { id, ...held.details, ...correction, change, warnings };
  }
  if (!differs(earlier, given)) return { id, ...detailsOf(earlier), change: 'unchanged', warnings };
  return { outcome: 'refused', error: { code: 'BAD_INPUT', message: sameBookAs(earlier.row) } };
}

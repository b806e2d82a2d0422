import { dirname } from 'node:path';
import {
  RainforestError,
  type AddResult,
  type Book,
  type ImportResult,
  type LeftOut,
  type Setback,
} from '@rainforest/client';
import { filesIn, openerFrom, openFile } from '@rainforest/client/node';
import type { Command } from 'commander';
import { findBooks, type Found, libraryNear } from '../book-files.ts';
import { Context, verb } from '../context.ts';
import { count, percent, showProgress, warn } from '../output.ts';

const SETBACKS: Record<Setback['outcome'], string> = {
  refused: 'refused',
  unknown: 'unknown',
  untried: 'not tried',
};

export function addBookVerbs(program: Command): void {
  verb(
    program,
    'add <PATH...>',
    'encrypt and add books, folders or a Calibre library (librarian)',
    'rainforest add ~/Books moby-dick.epub',
  ).action(async (paths: string[], _: unknown, command: Command) => {
    const context = new Context(command);
    const { found, leftOut } = await findBooks(paths);
    const results = await add(context, found);
    context.print(results, results.map(describeResult));
    warnOfLeftOut(leftOut);
    warnOf(results, ({ file }) => file);
    failIfAnySetback(results, 'file', ({ file }) => file);
  });

  verb(
    program,
    'import <CSV>',
    'add or correct the books that a CSV file lists (librarian)',
    'rainforest import catalogue.csv --dry-run',
  )
    .option('--dry-run', 'show what would happen, and change nothing')
    .option(
      '--library <FOLDER>',
      'for Calibre’s catalogue, if its library neither holds it nor lies beside it',
    )
    .action(
      async (
        path: string,
        { dryRun = false, library }: { dryRun?: boolean; library?: string },
        command: Command,
      ) => {
        const context = new Context(command);
        const csv = await openFile(path);
        const session = await context.unlock();
        const { rows, ignoredColumns, leftOut } = await session.books.import(csv, {
          open: openerFrom(library ?? dirname(path)),
          library: () => (library === undefined ? libraryNear(path) : filesIn(library)),
          dryRun,
          onProgress({ done, total }) {
            showProgress(
              `${dryRun ? 'Checking' : 'Importing'} ${Math.min(Math.floor(done) + 1, total)} of ${total}`,
            );
          },
        });
        context.print(rows, [
          ...rows.map((row) => describeRow(row, dryRun)),
          ...(dryRun ? ['Nothing was changed.'] : []),
        ]);
        warnOfLeftOut(leftOut);
        warnOf(rows, ({ row }) => `Row ${row}`);
        if (ignoredColumns.length > 0)
          warn(`These columns are not known, and were ignored: ${ignoredColumns.join(', ')}`);
        failIfAnySetback(rows, 'row', ({ row }) => `Row ${row}`);
      },
    );

  verb(
    program,
    'rekey <ID>',
    'encrypt a book’s files again under new keys (librarian)',
    'rainforest rekey ID',
  ).action(async (id: string, _: unknown, command: Command) => {
    const context = new Context(command);
    const session = await context.unlock();
    await session.books.rekey(id, {
      onProgress({ bytesDone, size }) {
        showProgress(`Encrypting again: ${percent(bytesDone, size)}`);
      },
    });
    context.print({ id }, ['The book has a new key, and its old copy is no longer served.']);
  });

  verb(
    program,
    'withdraw <ID>',
    'take a book out of the library (librarian)',
    'rainforest withdraw ID',
  ).action(async (id: string, _: unknown, command: Command) => {
    const context = new Context(command);
    await (await context.unlock()).books.withdraw(id);
    context.print({ id }, ['The book is withdrawn. Adding its file again brings it back.']);
  });
}

/** The results are in the order of what was found. */
async function add(context: Context, found: Found[]): Promise<AddResult[]> {
  const files = found.filter((entry) => 'read' in entry);
  const session = await context.unlock();
  const added = await session.books.add(files, {
    onProgress({ index, bytesDone, result }) {
      const file = files[index];
      if (file && !result)
        showProgress(`${index + 1} of ${files.length}, ${percent(bytesDone, file.size)}: ${file.name}`);
    },
  });
  let next = 0;
  return found.flatMap((entry) => {
    if (!('read' in entry)) return entry;
    // A sidecar has no result.
    return added[next]?.file === entry.name ? (added[next++] ?? []) : [];
  });
}

function warnOfLeftOut(leftOut: LeftOut[]): void {
  if (leftOut.length > 0) warn(`${count(leftOut.length, 'file was', 'files were')} left out:`);
  for (const { file, reason } of leftOut) warn(`  ${file}: ${reason}`);
}

function warnOf<Result extends AddResult | ImportResult>(
  results: Result[],
  nameOf: (result: Result) => string,
): void {
  for (const result of results) {
    if ('warnings' in result) for (const warning of result.warnings) warn(`${nameOf(result)}: ${warning}`);
  }
}

/** Ends with status 1 and the first cause, once all the results are printed. */
function failIfAnySetback<Result extends AddResult | ImportResult>(
  results: Result[],
  kind: string,
  nameOf: (result: Result) => string,
): void {
  const setbacks = results.flatMap((result) => {
    const outcome: AddResult | ImportResult = result;
    return 'error' in outcome ? { name: nameOf(result), ...outcome } : [];
  });
  // What a second run can mend comes first, so that a script that retries by the code does so.
  const unfinished = setbacks.find(({ outcome }) => outcome !== 'refused');
  const first = unfinished ?? setbacks[0];
  if (!first) return;
  const { code, message } = first.error;
  if (!unfinished) {
    const others = setbacks.length - 1;
    const more = others ? ` ${count(others, `other ${kind} was`, `other ${kind}s were`)} refused too.` : '';
    throw new RainforestError(code, `${first.name}: ${message}${more}`);
  }
  const tally = Object.entries(SETBACKS).flatMap(([outcome, word]) => {
    const { length } = setbacks.filter((setback) => setback.outcome === outcome);
    return length ? `${length} ${word}` : [];
  });
  const done = `${results.length - setbacks.length} done`;
  throw new RainforestError(
    code,
    `${message} Of ${count(results.length, kind)}: ${[done, ...tally].join(', ')}. Run it again to finish.`,
  );
}

export function describeBook(book: Pick<Book, 'id' | 'title' | 'creators'> & Partial<Book>): string {
  const { id, title, creators, series, seriesIndex = null } = book;
  const inSeries = series ? ` (${series}${seriesIndex === null ? '' : `, ${seriesIndex}`})` : '';
  return `${id}  ${title}${inSeries}${creators.length ? `, by ${creators.join(' & ')}` : ''}`;
}

const CHANGES = { added: 'added  ', updated: 'updated', unchanged: 'already' };

function describeResult(result: AddResult): string {
  if ('error' in result) return `${SETBACKS[result.outcome]}  ${result.file}: ${result.error.message}`;
  return `${CHANGES[result.change]}  ${describeBook(result)} [${result.format}]`;
}

const PREVIEWED = { added: 'to add', updated: 'to update', unchanged: 'unchanged' };

function describeRow(result: ImportResult, isPreview = false): string {
  const outcome =
    'error' in result
      ? `${SETBACKS[result.outcome].padEnd(9)}  ${result.error.message}`
      : `${(isPreview ? PREVIEWED[result.change] : result.change).padEnd(9)}  ${describeBook(result)}`;
  return `row ${String(result.row).padEnd(4)} ${outcome}`;
}

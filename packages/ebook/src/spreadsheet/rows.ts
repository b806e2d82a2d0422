// What the rows of a catalogue say. docs/using/importing.md has the format.
import { type BookDetails, DETAIL_NAMES, type DetailName, DETAILS, isList } from '@rainforest/protocol/book';
import type { ByteSource } from '@rainforest/protocol/bytes';
import { type Failure, RainforestError } from '@rainforest/protocol/errors';
import { type DateOrder, orderOf } from '../details/dates.ts';
import { type DetailTexts, fromTexts } from '../details/lists.ts';
import { checkDetails } from '../details/typed.ts';
import { fromCalibre } from './calibre.ts';
import { readTable } from './table.ts';

type Column = DetailName | 'file';

export type Row = { row: number; file: string } & ({ details: Partial<BookDetails> } | { error: Failure });

const headingOf = (column: Column): string =>
  column === 'file' ? column : DETAILS[column].label.toLowerCase();
const lettersOf = (name: string): string => name.toLowerCase().replace(/[\s\p{P}\p{Cf}]/gu, '');

const COLUMN_BY_NAME = new Map<string, Column>([
  ...['file', 'filename', 'filepath', 'path'].map((name) => [name, 'file'] as const),
  ...DETAIL_NAMES.flatMap((column) =>
    [lettersOf(headingOf(column)), ...(DETAILS[column].columns ?? [])].map((name) => [name, column] as const),
  ),
]);

/** A name that starts with # is a column of one's own in Calibre, whatever follows. */
const columnOf = (name: string): Column | undefined =>
  /^#(?!\s*file)\w/i.test(name) ? undefined : COLUMN_BY_NAME.get(lettersOf(name));

function headerScore(cells: string[]): number {
  const columns = cells.map(columnOf).filter(Boolean);
  return columns.includes('file') ? columns.length : 0;
}

/** A fault in one row stays with that row. One that could spoil them all refuses the file. */
export async function readRows(csv: ByteSource): Promise<{ rows: Row[]; ignoredColumns: string[] }> {
  const saved = await readTable(csv, headerScore);
  if (!saved) {
    throw new RainforestError(
      'BAD_INPUT',
      'The file has no header row with a column named "file". It must be CSV, and start like: file,title,authors',
    );
  }
  const table = fromCalibre(saved);
  const header = table.header.slice(0, table.header.findLastIndex(Boolean) + 1);
  const columns = header.map(columnOf);
  const twice = columns.find((column, index) => column && columns.indexOf(column) < index);
  if (twice)
    throw new RainforestError(
      'BAD_INPUT',
      `The header has two columns for "${headingOf(twice)}". Remove one.`,
    );

  const filled = table.rows
    .filter(({ cells }) => cells.some((cell) => cell.trim()) && cells.join() !== saved.header.join())
    .map(({ row, cells }) => ({
      row,
      isTooWide: cells.slice(header.length).some(Boolean),
      named: Object.fromEntries(
        columns.flatMap((column, index) =>
          column && cells[index]?.trim() ? [[column, cells[index].trim()]] : [],
        ),
      ),
    }));
  if (filled.length === 0)
    throw new RainforestError('BAD_INPUT', 'The file has a header, but no rows below it.');
  const order = orderOf(filled.map(({ named }) => named.published ?? ''));

  const rows = filled.map(({ row, isTooWide, named }): Row => {
    const { file = '' } = named;
    try {
      if (isTooWide) {
        throw new RainforestError(
          'BAD_INPUT',
          'The row has more cells than the header. Put quotation marks around any cell that holds the separator.',
        );
      }
      if (!file) throw new RainforestError('BAD_INPUT', 'The row names no file.');
      return { row, file, details: detailsIn(named, order) };
    } catch (error) {
      if (!(error instanceof RainforestError)) throw error;
      return { row, file, error: { code: error.code, message: error.message } };
    }
  });
  return { rows, ignoredColumns: header.filter((name) => name && !columnOf(name)) };
}

function detailsIn(cells: DetailTexts, order?: DateOrder): Partial<BookDetails> {
  // What Excel's plain "CSV" leaves of a script that its code page lacks.
  const lost = [
    cells.title,
    cells.series,
    cells.publisher,
    ...DETAIL_NAMES.filter(isList).map((name) => cells[name]),
  ].find((text) => text && /^(?=.*\?\?)[?\s&;]+$|\ufffd/.test(text));
  if (lost) {
    throw new RainforestError(
      'BAD_INPUT',
      `The letters of "${lost}" were lost in saving. Save the sheet as "CSV UTF-8".`,
    );
  }
  // A cell that says "none" is like an empty one, and leaves what the book has.
  const details = Object.entries(checkDetails(fromTexts(cells), order));
  return Object.fromEntries(details.filter(([, value]) => value !== null));
}

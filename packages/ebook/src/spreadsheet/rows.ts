// What the rows of a catalogue say. docs/using/importing.md has the format.
import {
  type BookDetails,
  DETAIL_NAMES,
  type DetailName,
  DETAILS,
  detailsOf,
  isList,
} from '@rainforest/protocol/book';
import type { ByteSource } from '@rainforest/protocol/bytes';
import { type Failure, RainforestError } from '@rainforest/protocol/errors';
import { isUnknown, NEVER_CLEARED } from '../calibre/description.ts';
import { type DateOrder, orderOf } from '../details/dates.ts';
import { type DetailTexts, fromTexts, toText } from '../details/lists.ts';
import { checkDetails } from '../details/typed.ts';
import { type StatedDetails, tidyDetails } from '../formats/details.ts';
import { fromCalibre, isCalibresHeader, type Whereabouts, whereaboutsIn } from './calibre.ts';
import { readTable } from './table.ts';

type Column = DetailName | 'file';

/** A row of Calibre's catalogue names no file, and has `calibre` in its place. */
export type Row = { row: number; file: string } & (
  { details: Partial<BookDetails>; calibre?: Whereabouts & { warnings: string[] } } | { error: Failure }
);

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
  if (columns.includes('file')) return columns.length;
  return cells.length > 1 && isCalibresHeader(cells) ? 1 : 0;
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
  const namesFiles = saved.header.map(columnOf).includes('file');
  const table = fromCalibre(saved, namesFiles);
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
      cells,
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
  // An empty cell of Calibre's says that the book has no such detail.
  const cleared = Object.fromEntries(
    DETAIL_NAMES.filter((name) => columns.includes(name) && !NEVER_CLEARED.includes(name)).map((name) => [
      name,
      detailsOf()[name],
    ]),
  );

  const rows = filled.map(({ row, cells, isTooWide, named }): Row => {
    const { file = '' } = named;
    try {
      if (isTooWide) {
        throw new RainforestError(
          'BAD_INPUT',
          'The row has more cells than the header. Put quotation marks around any cell that holds the separator.',
        );
      }
      if (!namesFiles) {
        const { texts, warnings } = madeToFit(named);
        const calibre = { ...whereaboutsIn(header, cells), warnings };
        return { row, file, details: { ...cleared, ...detailsIn(texts, order) }, calibre };
      }
      if (!file) throw new RainforestError('BAD_INPUT', 'The row names no file.');
      return { row, file, details: detailsIn(named, order) };
    } catch (error) {
      if (!(error instanceof RainforestError)) throw error;
      return { row, file, error: { code: error.code, message: error.message } };
    }
  });
  // Nobody typed Calibre's columns, so none of them is a mistake.
  return { rows, ignoredColumns: namesFiles ? header.filter((name) => name && !columnOf(name)) : [] };
}

/** Calibre has none of our limits, and checks no ISBN. Its details are cut or dropped as a file's own are. */
function madeToFit(cells: DetailTexts): { texts: DetailTexts; warnings: string[] } {
  const texts = { ...cells };
  const warnings: string[] = [];
  if (isUnknown(texts.creators ?? '')) {
    delete texts.creators;
    delete texts.authorSort;
  }
  if (isUnknown(texts.title ?? '')) delete texts.title;
  for (const name of DETAIL_NAMES.filter((name) => name !== 'published' && texts[name])) {
    try {
      checkDetails(fromTexts({ [name]: cells[name] }));
    } catch (error) {
      if (!(error instanceof RainforestError)) throw error;
      const isLong = error.code === 'TOO_LARGE';
      const stated = isLong ? (fromTexts({ [name]: cells[name] }) as StatedDetails) : {};
      texts[name] = isLong ? toText(tidyDetails(stated, ''), name) : '';
      warnings.push(`${error.message} It was ${isLong ? 'cut short' : 'ignored'}.`);
    }
  }
  return { texts, warnings };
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

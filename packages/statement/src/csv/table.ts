// Finds the table of bookings in a CSV file, under whatever a bank puts above it. It need not have a header.
import { RainforestError } from '@rainforest/protocol/errors';
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { splitAmount } from '../amounts.ts';
import { looksLikeDay } from '../days.ts';
import { MAX_COLUMNS, MAX_ROWS, tidy, tooManyRows } from '../limits.ts';
import { isKnownHeading, keyOf } from './headings.ts';

const SEPARATORS = [';', '\t', '|', ','];
/** How far down the table's start is looked for. */
const HEAD_LINES = 60;
const MAX_LINE = 16_384;

export interface Table {
  preamble: string[][];
  /** Its names are empty if the file has no header. */
  header: string[];
  rows: { row: number; cells: string[] }[];
}

const filled = (cells: string[]): string[] => cells.filter(Boolean);
const isAmount = (cell: string): boolean => !looksLikeDay(cell) && splitAmount(cell) !== undefined;
const isBooking = (cells: string[]): boolean =>
  filled(cells).length > 2 && cells.some(looksLikeDay) && cells.some(isAmount);
const knownNames = (cells: string[]): number =>
  cells.some(looksLikeDay) ? 0 : cells.filter(isKnownHeading).length;
const isWords = (cells: string[]): boolean =>
  filled(cells).length > 2 && !cells.some((cell) => looksLikeDay(cell) || /^[\d\s.,+-]+$/.test(cell));

export function readTable(text: string): Table {
  const lines = text.split(/\r\n?|\n/, 4 * MAX_ROWS);
  if (lines.length === 4 * MAX_ROWS) throw tooManyRows();
  if (lines.some((line) => line.length > MAX_LINE)) throw notATable();
  const [best] = SEPARATORS.flatMap((delimiter) => {
    const head = lines.slice(0, HEAD_LINES).map((line) => cellsOf(line, delimiter));
    const start = startOf(head);
    return start ? [{ delimiter, head, ...start }] : [];
  }).sort((a, b) => b.score - a.score);
  if (!best) throw notATable();

  const { delimiter, head, line, hasHeader } = best;
  const width = head[line]?.length ?? 0;
  const records = parseRows(lines.slice(line), delimiter, line, width);
  const header = hasHeader ? (records.shift() ?? []) : Array<string>(width).fill('');
  const first = line + (hasHeader ? 2 : 1);
  const isHeaderAgain = (cells: string[]): boolean =>
    hasHeader && cells.every((cell, column) => keyOf(cell) === keyOf(header[column] ?? ''));
  const rows = records
    .map((cells, place) => ({ row: first + place, cells }))
    .filter(({ cells }) => cells.some(Boolean) && !isHeaderAgain(cells));
  if (rows.length > MAX_ROWS) throw tooManyRows();
  return { preamble: head.slice(0, line), header, rows };
}

const notATable = (): RainforestError =>
  new RainforestError(
    'BAD_INPUT',
    'The file has no table of dates and amounts. A statement must be in CSV, camt.053 or OFX.',
  );

/** A header with names that are known counts for most, then any words right above a booking, then a bare booking. */
function startOf(head: string[][]): { line: number; hasHeader: boolean; score: number } | undefined {
  const known = head.map(knownNames);
  const most = Math.max(...known);
  if (most > 2) return { line: known.indexOf(most), hasHeader: true, score: 1000 + most };
  const widths = head.map((cells) => (isBooking(cells) ? cells.length : 0));
  const bookings = [...widths.keys()].filter((line) => widths[line]);
  const lineAbove = (line: number): number =>
    head.slice(0, line).findLastIndex((cells) => cells.some(Boolean));
  const headed = bookings.find((line) => isWords(head[lineAbove(line)] ?? []));
  if (headed !== undefined) return { line: lineAbove(headed), hasHeader: true, score: 500 + bookings.length };
  return bookings[0] === undefined
    ? undefined
    : { line: bookings[0], hasHeader: false, score: bookings.length };
}

/** Banks pass on a payer's quotation marks as they are, so one inside a cell is no fault. */
function parseText(text: string, delimiter: string): string[][] {
  return parse(text, {
    delimiter,
    record_delimiter: '\n',
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
  });
}

/** Excel's ="0123" keeps a cell as text, and a space after a closing mark leaves the marks in the cell. */
const cleaned = (cell: string): string => cell && tidy(cell).replace(/^=?"(.*)"$/, '$1');

function cellsOf(line: string, delimiter: string): string[] {
  try {
    const [cells = []] = parseText(line, delimiter);
    return cells.length > MAX_COLUMNS ? [] : cells.map(cleaned);
  } catch (error) {
    if (error instanceof CsvError) return [];
    throw error;
  }
}

function parseRows(lines: string[], delimiter: string, above: number, width: number): string[][] {
  const unclosed = (record: number): RainforestError =>
    new RainforestError(
      'BAD_INPUT',
      `Row ${above + record + 1} has a quotation mark that is never closed. Remove it, or download the file again.`,
    );
  try {
    const records = parseText(lines.join('\n'), delimiter);
    // Such a mark takes all up to the next one for a single cell, and the rows between would go unseen.
    const swallowing = records.findIndex((cells) =>
      cells.some((cell) => {
        const inner = cell.includes('\n') ? cell.split(delimiter) : [];
        return inner.length >= width && inner.some((part) => part.split('\n').some(looksLikeDay));
      }),
    );
    if (swallowing >= 0) throw unclosed(swallowing);
    return records.map((cells) => cells.map(cleaned));
  } catch (error) {
    throw error instanceof CsvError ? unclosed(Number(error.records)) : error;
  }
}

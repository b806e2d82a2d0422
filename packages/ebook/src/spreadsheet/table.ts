// A CSV file as a header and numbered rows, whatever its separator.
import type { ByteSource } from '@rainforest/protocol/bytes';
import { RainforestError } from '@rainforest/protocol/errors';
import { CsvError, type Options, parse } from 'csv-parse/browser/esm/sync';

const MAX_CSV_BYTES = 64 * 2 ** 20;
const SEPARATORS = [',', ';', '\t', '|'];
/** How far down the header is looked for. */
const HEAD_LINES = 50;

export interface Table {
  header: string[];
  /** `row` counts as a spreadsheet does: from 1, with the header and empty rows. */
  rows: { row: number; cells: string[] }[];
}

/** `scoreOf` says how many of a row's cells name a column, and is 0 for a row that is no header. */
export async function readTable(
  csv: ByteSource,
  scoreOf: (cells: string[]) => number,
): Promise<Table | null> {
  if (csv.size > MAX_CSV_BYTES) throw new RainforestError('TOO_LARGE', 'The CSV file is larger than 64 MiB.');
  const lines = decode(await csv.read(0, csv.size)).split(/\r\n?|\n/);
  for (const [above, line] of lines.slice(0, HEAD_LINES).entries()) {
    const [best] = SEPARATORS.map((delimiter) => ({ delimiter, score: scoreOf(cellsOf(line, delimiter)) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score);
    if (!best) continue;
    const [header = [], ...records] = parseLines(lines.slice(above), best.delimiter, above);
    return { header, rows: records.map((cells, index) => ({ row: above + index + 2, cells })) };
  }
  return null;
}

function decode(bytes: Uint8Array): string {
  if (bytes.length === 0) throw new RainforestError('BAD_INPUT', 'The CSV file is empty.');
  // Excel's "Unicode Text" is UTF-16, and says so in its first byte.
  const encoding = { 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0] ?? 0] ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new RainforestError(
      'BAD_INPUT',
      'The file is not text in UTF-8, so its letters could be misread. Save it as "CSV UTF-8".',
    );
  }
}

function parseWith(text: string, delimiter: string, options?: Options): string[][] {
  return parse(text, { delimiter, record_delimiter: '\n', trim: true, relax_column_count: true, ...options });
}

function cellsOf(line: string, delimiter: string): string[] {
  return parseWith(line, delimiter, { relax_quotes: true, skip_records_with_error: true })[0] ?? [];
}

function parseLines(lines: string[], delimiter: string, above: number): string[][] {
  try {
    return parseWith(lines.join('\n'), delimiter);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // Overlooking the mark could join rows, or part a cell, with no sign of it.
    throw new RainforestError(
      'BAD_INPUT',
      `Row ${above + Number(error.records) + 1} has a quotation mark that is unclosed or out of place. ` +
        'Put the whole cell in quotation marks, and double those inside it.',
    );
  }
}

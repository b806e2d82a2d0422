// Reads a library's list of its existing members from a CSV file.
import { orderOf, readDate } from '@rainforest/ebook/details';
import { readTable } from '@rainforest/ebook/spreadsheet';
import { type Failure, RainforestError } from '@rainforest/protocol/errors';
import { fold } from '@rainforest/protocol/search-words';
import { MAX_INVITATIONS_FILE_SIZE, MAX_INVITEE_ROWS } from './invitation-limits.ts';

/** Each column's headings, in lower case and without spaces, marks or accents. */
const HEADINGS = {
  name: /^(?:(?:full|member|members|reader|patron)?name|member|reader|patron|nom|nombre)$/,
  givenName: /^(?:firstnames?|givennames?|forenames?|vorname|prenom)$/,
  familyName: /^(?:lastname|familyname|surname|nachname)$/,
  memberNumber:
    /^(?:(?:member|membership|card|patron|reader)?(?:number|num|no|nr|id)|mitglieds(?:nummer|nr))$/,
  paidUntil:
    /^(?:(?:paid|valid)(?:up)?(?:until|till|to|through|thru)(?:date)?|until|expir(?:es|y|ation)(?:on|date)?|bezahltbis)$/,
};

type Column = keyof typeof HEADINGS;

export interface InviteeRow {
  row: number;
  name: string;
  memberNumber: string;
  /** The last day that she has paid for, in ISO 8601. */
  paidUntil: string | null;
  error?: Failure;
}

function columnOf(heading: string): Column | undefined {
  const key = fold(heading.replace('#', 'number')).replace(/[^a-z]/g, '');
  return (Object.keys(HEADINGS) as Column[]).find((column) => HEADINGS[column].test(key));
}

/** A title above the header may be one heading alone, so a header needs a name and one more column. */
function scoreOf(cells: string[]): number {
  const columns = new Set(cells.map(columnOf).filter(Boolean));
  const isOnlyNames = cells.length === 1 && /^name$/i.test(cells[0] ?? '');
  return isOnlyNames || ((columns.has('name') || columns.has('familyName')) && columns.size > 1)
    ? columns.size
    : 0;
}

/** A year or a month is paid to its end. */
function lastDayOf(date: string): string {
  const [year = 0, month = 12, day] = date.split('-').map(Number);
  return day ? date : new Date(Date.UTC(year, month, 0)).toISOString().slice(0, 10);
}

/** Leaves out the apostrophe with which a spreadsheet marks text. */
const textOf = (cell = ''): string =>
  cell
    .normalize('NFC')
    .replace(/^'(?=\d)/, '')
    .replace(/\s+/g, ' ')
    .trim();

export async function readInvitees(csv: Uint8Array): Promise<InviteeRow[]> {
  if (csv.length > MAX_INVITATIONS_FILE_SIZE)
    throw new RainforestError(
      'TOO_LARGE',
      `A list of members may have at most ${MAX_INVITATIONS_FILE_SIZE / 2 ** 20} MiB.`,
    );
  const source = { size: csv.length, read: () => Promise.resolve(Uint8Array.from(csv)) };
  const table = await readTable(source, scoreOf);
  if (!table) {
    throw new RainforestError(
      'BAD_INPUT',
      'The file has no header row. Name its columns “name”, “member number” and “paid until”.',
    );
  }
  const columns = table.header.map(columnOf);
  const twice = columns.findIndex((column, index) => column && columns.indexOf(column) < index);
  if (twice >= 0) {
    const headings = table.header.filter((_, index) => columns[index] === columns[twice]);
    throw new RainforestError(
      'BAD_INPUT',
      `The columns “${headings.join('” and “')}” mean the same. Keep one.`,
    );
  }
  // Otherwise a date under an unknown heading would leave everyone without her months, and nobody would be told.
  if (!columns.includes('paidUntil')) {
    const dated = table.header.find((heading) => /paid|until|expir|valid|renew|due/i.test(heading));
    if (dated)
      throw new RainforestError('BAD_INPUT', `Name the column “${dated}” “paid until”, or remove it.`);
  }
  const rows = table.rows.filter(({ cells }) => cells.some(Boolean) && scoreOf(cells) < 2);
  if (rows.length > MAX_INVITEE_ROWS)
    throw new RainforestError('TOO_LARGE', `The file may have at most ${MAX_INVITEE_ROWS} members.`);

  const cellOf = (cells: string[], column: Column): string => textOf(cells[columns.indexOf(column)]);
  const order = orderOf(rows.map(({ cells }) => cellOf(cells, 'paidUntil')));
  return rows.map(({ row, cells }) => {
    // Beside a column of given names, one that is headed "name" has the family name.
    const parts = [cellOf(cells, 'givenName'), cellOf(cells, 'familyName') || cellOf(cells, 'name')];
    const name = columns.includes('givenName')
      ? parts.join(' ').trim()
      : cellOf(cells, 'name') || (parts[1] ?? '');
    const invitee = { row, name, memberNumber: cellOf(cells, 'memberNumber'), paidUntil: null };
    const refuse = (message: string): InviteeRow => ({ ...invitee, error: { code: 'BAD_INPUT', message } });
    if (cells.slice(columns.length).some(Boolean))
      return refuse('The row has more cells than the header. Put a name with a comma in quotation marks.');
    if (!name) return refuse('The row has no name.');
    const date = cellOf(cells, 'paidUntil');
    try {
      return { ...invitee, paidUntil: date ? lastDayOf(readDate(date, order)) : null };
    } catch (error) {
      if (!(error instanceof RainforestError)) throw error;
      return refuse(error.message);
    }
  });
}

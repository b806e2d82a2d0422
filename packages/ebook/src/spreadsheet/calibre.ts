// How the catalogue that Calibre saves as CSV differs from one that a person writes.
import { isTimeOfAdding } from '../calibre/dates.ts';
import { seriesIndexIn } from '../formats/details.ts';
import type { Table } from './table.ts';

/** None is one of our columns, so a sheet that follows our manual is never taken for Calibre's. */
const OWN_COLUMNS = /^(?:library_name|uuid|formats|identifiers)$/;

const nameOf = (heading: string): string => heading.toLowerCase().replace(/[\s-]/g, '_');

/** What says which book of a Calibre library a row is. Any of it may be empty. */
export interface Whereabouts {
  uuid: string;
  id: string;
  /** A path on the machine that saved the catalogue. */
  cover: string;
  formats: string;
}

const WHEREABOUTS = ['uuid', 'id', 'cover', 'formats'] as const;

/** Calibre saves the columns that were ticked, and none of them is `file`. */
export function isCalibresHeader(header: string[]): boolean {
  const names = header.map(nameOf);
  return (
    names.some((name) => OWN_COLUMNS.test(name)) ||
    (names.includes('title') && WHEREABOUTS.some((name) => names.includes(name)))
  );
}

export function whereaboutsIn(header: string[], cells: string[]): Whereabouts {
  const cell = (name: string): string =>
    cells[header.findIndex((heading) => nameOf(heading) === name)]?.trim() ?? '';
  return { uuid: cell('uuid'), id: cell('id'), cover: cell('cover'), formats: cell('formats') };
}

/** The same table with Calibre's spellings turned into ours. Any other comes back much as it was. */
export function fromCalibre({ header, rows }: Table, namesFiles: boolean): Table {
  const names = header.map(nameOf);
  const isCalibres = !namesFiles || names.some((name) => OWN_COLUMNS.test(name));
  const [tags, series, index] = [
    names.indexOf('tags'),
    names.indexOf('series'),
    names.indexOf('series_index'),
  ];
  const tagsHaveCommas = isCalibres || !rows.some(({ cells }) => cells[tags]?.includes(';'));
  const ours = (cell: string, column: number, cells: string[]): string => {
    if (column === tags && tagsHaveCommas) return cell.replaceAll(';', ';;').replaceAll(',', ' ; ');
    // Calibre gives the number 1 to every book that is in no series.
    if (column === index && series >= 0 && !cells[series]?.trim() && seriesIndexIn(cell) === 1) return '';
    if (names[column] === 'pubdate' && isTimeOfAdding(cell, cells[names.indexOf('timestamp')])) return '';
    return cell;
  };
  // In anyone else's sheet, comments could be private notes.
  const description = isCalibres && !names.includes('description') ? names.indexOf('comments') : -1;
  return {
    header: header.map((name, column) => (column === description ? 'description' : name)),
    rows: rows.map(({ row, cells }) => ({ row, cells: cells.map(ours) })),
  };
}

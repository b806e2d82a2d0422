// How the catalogue that Calibre saves as CSV differs from one that a person writes.
import { seriesIndexIn } from '../formats/details.ts';
import type { Table } from './table.ts';

/** None is one of our columns, so a sheet that follows our manual is never taken for Calibre's. */
const OWN_COLUMNS = /^(?:library_name|uuid|formats|identifiers)$/;

/** The same table with Calibre's spellings turned into ours. Any other comes back much as it was. */
export function fromCalibre({ header, rows }: Table): Table {
  const names = header.map((name) => name.toLowerCase().replace(/[\s-]/g, '_'));
  const isCalibres = names.some((name) => OWN_COLUMNS.test(name));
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
    return cell;
  };
  // In anyone else's sheet, comments could be private notes.
  const description = isCalibres && !names.includes('description') ? names.indexOf('comments') : -1;
  return {
    header: header.map((name, column) => (column === description ? 'description' : name)),
    rows: rows.map(({ row, cells }) => ({ row, cells: cells.map(ours) })),
  };
}

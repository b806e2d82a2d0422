// A book as the catalogue shows it to anyone.
import type { BookFormat } from './formats.ts';

export interface BookDetails {
  title: string;
  creators: string[];
  language: string | null;
  description: string | null;
  subjects: string[];
  /** ISO 8601: a year, a month or a day. */
  published: string | null;
  isbn: string | null;
  publisher: string | null;
  series: string | null;
  /** Its number in the series. It may be 0, or have a fraction. */
  seriesIndex: number | null;
  /** Each is a name, and then any role in brackets: "Ann Lee (translator)". */
  contributors: string[];
  titleSort: string | null;
  /** With & between the names. */
  authorSort: string | null;
}

export interface TitleFile {
  /** It lasts when the file is replaced, merged or split off. Places, notes and kept copies go by it. */
  id: string;
  /** Derived from its present bytes. */
  contentId: string;
  format: BookFormat;
  size: number;
}

export interface Book extends BookDetails {
  id: string;
  /** At most one of each format, the best to read first. */
  files: TitleFile[];
  /** Anyone may read it, with no account. */
  free: boolean;
  /** Of its first file. */
  format: BookFormat;
  /** The kinds of file that it can be had as. */
  formats: string[];
  /** Of its first file. */
  size: number;
  hasCover: boolean;
  /** A path on the library's server. */
  coverUrl: string | null;
  /** The path of a copy of the cover for lists, of about 4 KB. */
  thumbnailUrl: string | null;
  addedAt: string;
}

/** The file of that format, if there is one. With no format, the file that the id names, or else the first. */
export function fileOf<File extends Pick<TitleFile, 'id' | 'contentId' | 'format'>>(
  { files }: { files: File[] },
  { id, format }: { id?: string; format?: BookFormat } = {},
): File | undefined {
  if (format) return files.find((file) => file.format === format);
  return files.find((file) => file.id === id || file.contentId === id) ?? files[0];
}

export type DetailName = keyof BookDetails;

export interface Detail {
  /** On the page. In lower case, it names the detail's column in a CSV file. */
  label: string;
  /** For the GraphQL schema. */
  description: string;
  /** For whoever types it. */
  hint?: string;
  /** Other names of its column, as letters alone. */
  columns?: string[];
  /** Only a list has one. It stands between the names in one cell or field. */
  separator?: string;
  isNumber?: true;
}

/** The API's schema, the CSV reader and the librarian's form follow this table. books.proto has the limits. */
export const DETAILS: Record<DetailName, Detail> = {
  title: { label: 'Title', description: 'Its title.' },
  creators: {
    label: 'Authors',
    description: 'Its authors and other creators.',
    hint: 'Put & between names.',
    columns: ['author', 'creators', 'creator'],
    separator: ' & ',
  },
  language: {
    label: 'Language',
    description: 'A canonical language tag, such as `en` or `pt-BR`.',
    hint: 'Like en, pt-BR or French.',
    columns: ['languages', 'lang'],
  },
  description: { label: 'Description', description: 'What it is about. Show it as text, never as HTML.' },
  subjects: {
    label: 'Subjects',
    description: 'Its subject headings.',
    hint: 'Put ; between them.',
    columns: ['subject', 'tags'],
    separator: '; ',
  },
  published: {
    label: 'Published',
    description: 'A year, a month or a day, in ISO 8601.',
    hint: 'Like 1851 or 1851-10-18.',
    columns: ['publicationdate', 'datepublished', 'pubdate'],
  },
  isbn: { label: 'ISBN', description: 'Its ISBN.' },
  publisher: { label: 'Publisher', description: 'Its publisher.' },
  series: { label: 'Series', description: 'The name of the series that it belongs to.' },
  seriesIndex: {
    label: 'Number in series',
    description: 'Its number in the series. It may be 0, or have a fraction.',
    hint: 'Like 3 or 2.5.',
    columns: ['seriesindex', 'seriesnumber'],
    isNumber: true,
  },
  contributors: {
    label: 'Contributors',
    description: 'Who else worked on it, each with any role in brackets: `Ann Lee (translator)`.',
    hint: 'Like Ann Lee (translator) & Bo Yu (illustrator).',
    columns: ['contributor'],
    separator: ' & ',
  },
  titleSort: {
    label: 'Sort title',
    description: 'What to sort it by in place of its title.',
    hint: 'Like barco, El. Leave it empty to sort by the title.',
    columns: ['titlesort'],
  },
  authorSort: {
    label: 'Sort names',
    description: 'What to sort it by in place of its creators, with `&` between the names.',
    hint: 'Like Le Guin, Ursula. Leave it empty to sort by the last name.',
    columns: ['authorsort'],
  },
};

export const DETAIL_NAMES = Object.keys(DETAILS) as DetailName[];

export const isList = (name: DetailName): boolean => DETAILS[name].separator !== undefined;

/** Every detail and nothing else. One that is missing or blank becomes null, or an empty list. */
export function detailsOf(book: Partial<BookDetails> = {}): BookDetails {
  const details: Record<string, unknown> = {};
  for (const name of DETAIL_NAMES) {
    const value = book[name] ?? (isList(name) ? [] : '');
    details[name] = value === '' && name !== 'title' ? null : value;
  }
  return details as unknown as BookDetails;
}

/**
 * The changes, and with them the clearing of what they outdate: a corrected title must not be sorted by the old one.
 * Without `book`, every detail that is given counts as changed.
 */
export function withOutdated(changes: Partial<BookDetails>, book?: BookDetails): Partial<BookDetails> {
  const isChanged = (name: DetailName): boolean =>
    changes[name] !== undefined && JSON.stringify(changes[name]) !== JSON.stringify(book?.[name]);
  return {
    ...(isChanged('title') && { titleSort: null }),
    ...(isChanged('creators') && { authorSort: null }),
    ...(changes.series === null && { seriesIndex: null }),
    ...changes,
  };
}

const CREDITS = new Map([
  ['translator', 'Translated by'],
  ['editor', 'Edited by'],
  ['illustrator', 'Illustrated by'],
  ['photographer', 'Photographs by'],
  ['narrator', 'Narrated by'],
  ['adapter', 'Adapted by'],
  ['compiler', 'Compiled by'],
  ['annotator', 'Notes by'],
  ['introduction', 'Introduction by'],
  ['foreword', 'Foreword by'],
  ['afterword', 'Afterword by'],
  ['cover', 'Cover by'],
  ['colourist', 'Coloured by'],
  ['letterer', 'Lettered by'],
]);

/** One whose role has no phrase is credited as "With", and keeps the brackets. */
export function creditOf(contributor: string): { label: string; name: string } {
  const [, name = '', role = ''] = /^(.*\S) ?\(([^()]+)\)$/.exec(contributor) ?? [];
  const label = CREDITS.get(role.toLowerCase());
  return label ? { label, name } : { label: 'With', name: contributor };
}

/** The contributors by role, as a title page names them. */
export function creditsOf({
  contributors,
}: Pick<BookDetails, 'contributors'>): { label: string; names: string[] }[] {
  const credits = new Map<string, string[]>();
  for (const { label, name } of contributors.map(creditOf))
    credits.set(label, [...(credits.get(label) ?? []), name]);
  return Array.from(credits, ([label, names]) => ({ label, names }));
}

/** Calibre writes the first moment of the year 101 for no date, which in some time zones is in the year 100. */
export const isNoDate = (date: string): boolean => /^0?10[01]-\d\d-\d\d/.test(date);

export const SVG_TYPE = 'image/svg+xml';
export const COVER_TYPES = ['image/jpeg', 'image/png', 'image/gif', 'image/webp', SVG_TYPE];
export const MAX_COVER_BYTES = 8 * 2 ** 20;

export const thumbnailUrlOf = (coverUrl: string): string => `${coverUrl}/thumbnail`;

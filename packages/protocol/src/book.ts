// A book as the catalogue shows it to anyone.

export type BookFormat = 'EPUB' | 'PDF';

export interface BookDetails {
  title: string;
  creators: string[];
  language: string | null;
  description: string | null;
  subjects: string[];
  /** ISO 8601: a year, a month or a day. */
  published: string | null;
  isbn: string | null;
}

export interface Book extends BookDetails {
  id: string;
  format: BookFormat;
  size: number;
  hasCover: boolean;
  /** A path on the library's server. */
  coverUrl: string | null;
  addedAt: string;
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
    description: 'A language tag, such as `en`.',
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

export const COVER_TYPES = ['image/jpeg', 'image/png', 'image/gif', 'image/webp', 'image/svg+xml'];

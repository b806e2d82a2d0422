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

// The kinds of file that a book can be. books.proto numbers them under the same names.

export const FORMATS = {
  EPUB: { extension: '.epub', description: 'EPUB 2 or 3.' },
  PDF: { extension: '.pdf', description: 'Portable Document Format.' },
  CBZ: { extension: '.cbz', description: 'A comic, as a ZIP archive of pictures.' },
};

export type BookFormat = keyof typeof FORMATS;

export const FORMAT_NAMES = Object.keys(FORMATS) as BookFormat[];

export const BOOK_EXTENSIONS = FORMAT_NAMES.map((name) => FORMATS[name].extension);

/** As in "an EPUB, PDF or CBZ file". */
export const FORMATS_IN_WORDS = FORMAT_NAMES.join(', ').replace(/, (?=\w+$)/, ' or ');

export function isBookName(path: string): boolean {
  return BOOK_EXTENSIONS.some((extension) => path.toLowerCase().endsWith(extension));
}

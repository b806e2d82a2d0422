// The kinds of file that a title can have. books.proto numbers them under the same names, in the same order.

/**
 * The page shows a file that is to `read`, and offers the others as downloads. A `companion` is often no book at all,
 * so it joins a title from Calibre or by hand, and never makes one when it is met loose in a folder.
 */
export type FormatUse = 'read' | 'download' | 'companion';

const format = <Use extends FormatUse>(
  use: Use,
  extension: string,
  mediaType: string,
  description: string,
): { use: Use; extension: string; mediaType: string; description: string } => ({
  use,
  extension,
  mediaType,
  description,
});

export const FORMATS = {
  EPUB: format('read', '.epub', 'application/epub+zip', 'EPUB 2 or 3.'),
  PDF: format('read', '.pdf', 'application/pdf', 'Portable Document Format.'),
  CBZ: format('read', '.cbz', 'application/vnd.comicbook+zip', 'A comic, as a ZIP archive of pictures.'),
  AZW3: format('download', '.azw3', 'application/vnd.amazon.mobi8-ebook', 'Kindle Format 8.'),
  MOBI: format('download', '.mobi', 'application/x-mobipocket-ebook', 'Mobipocket.'),
  AZW: format('download', '.azw', 'application/vnd.amazon.ebook', 'The first Kindle format.'),
  KEPUB: format('download', '.kepub', 'application/kepub+zip', 'Kobo’s form of EPUB.'),
  FB2: format('download', '.fb2', 'application/x-fictionbook+xml', 'FictionBook 2.'),
  DJVU: format('download', '.djvu', 'image/vnd.djvu', 'DjVu, for scans.'),
  CBR: format('download', '.cbr', 'application/vnd.comicbook-rar', 'A comic, as a RAR archive of pictures.'),
  CB7: format('download', '.cb7', 'application/x-cb7', 'A comic, as a 7z archive of pictures.'),
  M4B: format('download', '.m4b', 'audio/mp4', 'An audiobook.'),
  LIT: format('download', '.lit', 'application/x-ms-reader', 'Microsoft Reader.'),
  LRF: format('download', '.lrf', 'application/x-sony-bbeb', 'Sony Reader.'),
  PRC: format('companion', '.prc', 'application/x-mobipocket-ebook', 'Mobipocket, under its Palm name.'),
  PDB: format('companion', '.pdb', 'application/vnd.palm', 'A Palm book.'),
  CHM: format('companion', '.chm', 'application/vnd.ms-htmlhelp', 'Compiled HTML.'),
  DOCX: format(
    'companion',
    '.docx',
    'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
    'Word.',
  ),
  DOC: format('companion', '.doc', 'application/msword', 'Word, before 2007.'),
  ODT: format('companion', '.odt', 'application/vnd.oasis.opendocument.text', 'OpenDocument text.'),
  RTF: format('companion', '.rtf', 'application/rtf', 'Rich Text Format.'),
  TXT: format('companion', '.txt', 'text/plain', 'Plain text.'),
  HTMLZ: format('companion', '.htmlz', 'application/zip', 'HTML in a ZIP archive, as Calibre converts it.'),
  ZIP: format('companion', '.zip', 'application/zip', 'A ZIP archive, in which Calibre keeps HTML.'),
  MP3: format('companion', '.mp3', 'audio/mpeg', 'A recording.'),
};

export type BookFormat = keyof typeof FORMATS;

export type ReadableFormat = {
  [Name in BookFormat]: (typeof FORMATS)[Name]['use'] extends 'read' ? Name : never;
}[BookFormat];

export const FORMAT_NAMES = Object.keys(FORMATS) as BookFormat[];

export const isReadable = (name: BookFormat): name is ReadableFormat => FORMATS[name].use === 'read';

const READABLE_FORMATS = FORMAT_NAMES.filter(isReadable);

/** Of the formats that the page can show. */
export const BOOK_EXTENSIONS = READABLE_FORMATS.map((name) => FORMATS[name].extension);

/** As in "an EPUB, PDF or CBZ file". */
export const FORMATS_IN_WORDS = READABLE_FORMATS.join(', ').replace(/, (?=\w+$)/, ' or ');

/** By the extension alone. */
export function formatOfName(path: string): BookFormat | undefined {
  return FORMAT_NAMES.find((name) => path.toLowerCase().endsWith(FORMATS[name].extension));
}

export function isBookName(path: string): boolean {
  return BOOK_EXTENSIONS.some((extension) => path.toLowerCase().endsWith(extension));
}

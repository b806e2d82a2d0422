// For the tests of any package: books that are made to order, and the public ones.
export * from './make-calibre.js';
export * from './make-comic.js';
export * from './make-epub.js';
export * from './make-pdf.js';
export * from './public-books.js';

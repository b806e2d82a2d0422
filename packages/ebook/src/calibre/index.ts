// Reads and writes what Calibre keeps beside a book's files.
export { type Description, readDescription } from './description.ts';
export { writeOpf } from './write-opf.ts';

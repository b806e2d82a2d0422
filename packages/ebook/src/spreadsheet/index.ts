// Reads a catalogue in CSV, and finds the files that its rows name.
export { bookFinder } from './library.ts';
export { finderAmong } from './paths.ts';
export { readRows } from './rows.ts';
export { readTable } from './table.ts';

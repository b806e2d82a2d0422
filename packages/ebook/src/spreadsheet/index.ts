// Reads a catalogue in CSV, and finds the files that its rows name.
export { finderAmong } from './paths.ts';
export { readRows } from './rows.ts';

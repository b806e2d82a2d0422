// Reads a bank's statement, in CSV, camt.053 or OFX, and the numbers in its references. It knows of no library.
export { numbersIn, type WrittenNumbers, memberNumberKey } from './numbers.ts';
export { readStatement } from './read.ts';
export type { CsvColumns, CsvLayout, CsvShape, Entry, ReadOptions, Statement } from './types.ts';

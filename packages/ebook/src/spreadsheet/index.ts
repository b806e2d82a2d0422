export { finderAmong } from './paths.ts';
export { readRows } from './rows.ts';

// The device's side of the private fetch, as docs/specifications/private-fetch.md specifies it.
import { type Core, CoreError, loadCore } from './core.ts';

export { CoreError } from './core.ts';

export const MAX_ROWS = 4096;
/** The bytes of a row that a block holds, and the bytes of an answer that it becomes. */
export const BLOCK_SIZES = { row: 7168, answer: 20_480 } as const;

const SEED_BYTES = 32;
/** A module's memory never shrinks, so a long answer passes through it in runs of this many blocks. */
const RUN_BLOCKS = 32;

const FAILURES = {
  VERSION: 'The query has an unknown format version.',
  FORMAT: 'The query, its answer or its seed is malformed.',
  ROWS: `A crowd has 1 to ${MAX_ROWS} rows, and the row must be one of them.`,
};

type Bytes = Uint8Array<ArrayBuffer>;

export const querySize = (rows: number): number => 248_868 + 27_648 * Math.ceil(rows / 512);

/** For a crowd whose longest row has that many bytes. */
export const answerSize = (rowSize: number): number =>
  Math.ceil(rowSize / BLOCK_SIZES.row) * BLOCK_SIZES.answer;

export interface Question {
  /** Send it once. For a retry, ask again. */
  query: Bytes;
  /**
   * Gives the row, padded with zeros to whole blocks, and forgets the secret. Any answer of whole blocks opens to
   * something, so check the row's hash, and do not let the server learn how that went.
   */
  open(answer: Uint8Array): Bytes;
}

/** A refusal is a CoreError whose `code` is `VERSION`, `FORMAT` or `ROWS`. */
export interface Fetch {
  /** Pass `seed` only to reproduce a known answer. */
  ask(rows: number, row: number, seed?: Uint8Array): Question;
  /** For the server: checks the whole encoding of a query for a crowd of that many rows. */
  check(query: Uint8Array, rows: number): void;
}

let loaded: Promise<Fetch> | undefined;

/** Compiles the WebAssembly module on first use. */
export function loadFetch(): Promise<Fetch> {
  return (loaded ??= import('../dist/fetch.js').then((module) => instantiateFetch(module.default)));
}

/** Makes a query for one row, counted from 0, under a fresh secret. */
export async function ask(rows: number, row: number): Promise<Question> {
  return (await loadFetch()).ask(rows, row);
}

/** For a build of the module other than the one that ships. */
export async function instantiateFetch(base64: string): Promise<Fetch> {
  const core = await loadCore(base64, FAILURES);
  core.call('fetch_init');
  return {
    ask: (rows, row, seed) =>
      question(core, counted(rows), counted(row), seed ? new Uint8Array(seed) : freshSeed()),
    check(query, rows) {
      const bounded = query.subarray(0, querySize(MAX_ROWS) + 1);
      core.call('fetch_check', bounded, bounded.length, counted(rows));
    },
  };
}

const freshSeed = (): Bytes => crypto.getRandomValues(new Uint8Array(SEED_BYTES));

/** WebAssembly would wrap or truncate any other number. */
function counted(value: number): number {
  if (Number.isInteger(value) && value >= 0 && value <= MAX_ROWS) return value;
  throw new CoreError('ROWS', FAILURES.ROWS);
}

function question(core: Core, rows: number, row: number, seed: Bytes): Question {
  const secret = [seed, seed.length, { workspace: core.value('fetch_device_workspace') }] as const;
  const [query] = core.call('fetch_ask', { output: querySize(rows) }, rows, row, ...secret);
  let isOpened = false;

  function open(answer: Uint8Array): Bytes {
    if (isOpened) throw new Error('A query opens one answer.');
    isOpened = true;
    try {
      const blocks = Math.ceil(answer.length / BLOCK_SIZES.answer);
      const padded = new Uint8Array(blocks * BLOCK_SIZES.row);
      for (let first = 0; first < blocks; first += RUN_BLOCKS) {
        const count = Math.min(RUN_BLOCKS, blocks - first);
        const run = answer.subarray(first * BLOCK_SIZES.answer, (first + count) * BLOCK_SIZES.answer);
        const [opened] = core.call(
          'fetch_open',
          { output: count * BLOCK_SIZES.row },
          run,
          run.length,
          ...secret,
        );
        padded.set(opened, first * BLOCK_SIZES.row);
      }
      return padded;
    } finally {
      seed.fill(0);
    }
  }

  return { query, open };
}

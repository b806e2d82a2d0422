// docs/specifications/api.md states these values.
import { BLOCK_SIZES } from '@rainforest/pq-wasm/fetch';
import { RainforestError } from '@rainforest/protocol/errors';
import type { Answerer, Row } from './answerer.ts';

const PLACES = { inAll: 128, perCaller: 64 };
/** A long answer is made in parts, each when its reader has taken the last. So it holds up nobody, and little memory. */
const PART_BLOCKS = 300;
/** These bound the answerer's memory. */
const PASS = { queries: 8, blocks: 4 * PART_BLOCKS };

export interface Crowd {
  /** Crowds with one key have the same rows. */
  key: string;
  rows: number;
  /** That of the longest row. */
  rowSize: number;
  /** Finds those bytes of each row. They need only stay there until the next call, to any crowd. */
  locate(start: number, size: number): Promise<Row[]>;
}

export interface Fetch {
  crowd: Crowd;
  query: Uint8Array;
  caller: string;
  /** Aborted once nobody waits for the answer. */
  signal: AbortSignal;
}

interface Turn extends Fetch {
  first: number;
  blocks: number;
  resolve(part: Buffer): void;
  reject(reason: unknown): void;
}

/** Fetches take turns in order of arrival, and those that wait for the same part of one crowd share a pass. */
export class FetchQueue {
  /** How many rows the passes have failed to read. */
  unreadable = 0;
  readonly #answerer: Pick<Answerer, 'answer'>;
  readonly #waiting = new Set<Turn>();
  #isRunning = false;

  constructor(answerer: Pick<Answerer, 'answer'>) {
    this.#answerer = answerer;
  }

  get length(): number {
    return this.#waiting.size;
  }

  /** The parts of the answer. Only the first can be refused for want of a place. */
  async *answer(fetch: Fetch): AsyncGenerator<Buffer> {
    const hers = [...this.#waiting].filter(({ caller }) => caller === fetch.caller).length;
    if (this.length >= PLACES.inAll || hers >= PLACES.perCaller)
      throw new RainforestError('RATE_LIMITED', 'Too many books are being fetched at once. Try again.');
    const blocks = Math.ceil(fetch.crowd.rowSize / BLOCK_SIZES.row);
    for (let first = 0; first < blocks; first += PART_BLOCKS)
      yield await this.#wait(fetch, first, Math.min(PART_BLOCKS, blocks - first));
  }

  async #wait(fetch: Fetch, first: number, blocks: number): Promise<Buffer> {
    const { signal } = fetch;
    signal.throwIfAborted();
    let leave = (): void => undefined;
    try {
      return await new Promise<Buffer>((resolve, reject) => {
        const turn: Turn = { ...fetch, first, blocks, resolve, reject };
        leave = () => {
          this.#waiting.delete(turn);
          turn.reject(signal.reason);
        };
        signal.addEventListener('abort', leave);
        this.#waiting.add(turn);
        if (!this.#isRunning) void this.#run();
      });
    } finally {
      signal.removeEventListener('abort', leave);
    }
  }

  async #run(): Promise<void> {
    this.#isRunning = true;
    for (const oldest of this.#waiting) {
      const { crowd, first, blocks } = oldest;
      const turns = [...this.#waiting]
        .filter((turn) => turn.crowd.key === crowd.key && turn.first === first)
        .slice(0, Math.min(PASS.queries, Math.floor(PASS.blocks / blocks)));
      for (const turn of turns) this.#waiting.delete(turn);
      try {
        const rows = await crowd.locate(first * BLOCK_SIZES.row, blocks * BLOCK_SIZES.row);
        const queries = turns.map(({ query }) => query);
        const { answers, unreadable } = await this.#answerer.answer({ rows, blocks, queries });
        this.unreadable += unreadable;
        for (const [index, answer] of answers.entries()) turns[index]?.resolve(answer);
      } catch (error) {
        for (const turn of turns) turn.reject(error);
      }
    }
    this.#isRunning = false;
  }
}

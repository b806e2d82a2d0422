import { type ChildProcessByStdio, spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { BLOCK_SIZES } from '@rainforest/pq-wasm/fetch';
import { RainforestError } from '@rainforest/protocol/errors';

const MAX_PASS_MS = 300_000;
const IDLE_MS = 60_000;
const COUNT_BYTES = 4;

/** Where a pass finds its part of a row: in a file, or in these bytes. What is lacking counts as zeros. */
export type Row = { path: string; offset: number } | Uint8Array;

export interface Pass {
  rows: Row[];
  blocks: number;
  /** They have been checked. */
  queries: Uint8Array[];
}

/** Runs one pass at a time in apps/answerer, which lives only while there is work. */
export class Answerer {
  readonly #program: string;
  #child: ChildProcessByStdio<Writable, Readable, null> | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(program: string) {
    this.#program = program;
  }

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  /** The call before it must have ended. It also counts the rows that could not be read. */
  async answer({ rows, blocks, queries }: Pass): Promise<{ answers: Buffer[]; unreadable: number }> {
    if (this.#isClosed) throw new RainforestError('UNAVAILABLE', 'The API is stopping.');
    const { stdin, stdout } = (this.#child ??= this.#start());
    this.#stopAfter(MAX_PASS_MS);
    const places = rows.map((row) => ('path' in row ? row : { size: row.length }));
    const line = { rows: places, blocks, queries: queries.length, querySize: queries[0]?.length };
    stdin.write(`${JSON.stringify(line)}\n`);
    for (const part of [...queries, ...rows]) if ('length' in part && part.length > 0) stdin.write(part);

    // Each answer has memory of its own, so a slow reader keeps only hers alive.
    const count = Buffer.alloc(COUNT_BYTES);
    const answers = queries.map(() => Buffer.allocUnsafe(blocks * BLOCK_SIZES.answer));
    try {
      await fill([count, ...answers], stdout);
    } catch (cause) {
      this.#stop();
      throw new RainforestError('UNAVAILABLE', 'The program that answers private fetches ended. Try again.', {
        cause,
      });
    }
    this.#stopAfter(IDLE_MS);
    return { answers, unreadable: count.readUint32LE() };
  }

  close(): void {
    this.#isClosed = true;
    this.#stop();
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.#child?.kill('SIGKILL');
    this.#child?.stdout.destroy();
    this.#child = undefined;
  }

  #stopAfter(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#stop();
    }, milliseconds);
  }

  #start(): ChildProcessByStdio<Writable, Readable, null> {
    const child = spawn(this.#program, { env: {}, stdio: ['pipe', 'pipe', 'inherit'] });
    const onEnd = (): void => {
      if (this.#child === child) this.#stop();
    };
    child.on('error', onEnd).on('exit', onEnd).stdin.on('error', onEnd);
    return child;
  }
}

async function fill(buffers: Buffer[], source: Readable): Promise<void> {
  let filled = 0;
  for await (let chunk of source.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    for (let target = buffers[0]; target && chunk.length > 0; target = buffers[0]) {
      const copied = chunk.copy(target, filled);
      chunk = chunk.subarray(copied);
      filled = (filled + copied) % target.length;
      if (filled === 0) buffers.shift();
    }
    if (buffers.length === 0) return;
  }
  throw new Error('Its output was cut short.');
}

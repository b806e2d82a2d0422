import { checkBytes } from './checks.ts';

/** Bytes in pieces of any size: a Node stream, a `ReadableStream`, a generator or a list. */
export type Pieces = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Reads exact lengths from pieces, and holds one piece at a time. */
export class PieceReader {
  readonly #pieces: AsyncGenerator<Uint8Array, void>;
  #rest: Uint8Array = new Uint8Array();

  constructor(field: string, pieces: Pieces) {
    this.#pieces = (async function* () {
      for await (const piece of pieces) yield checkBytes(field, piece);
    })();
  }

  /** Gives fewer bytes only at the end. */
  async read(length: number): Promise<Uint8Array> {
    const bytes = new Uint8Array(length);
    let filled = 0;
    while (filled < length) {
      if (this.#rest.length === 0) {
        const next = await this.#pieces.next();
        if (next.done) break;
        this.#rest = next.value;
      }
      const part = this.#rest.subarray(0, length - filled);
      bytes.set(part, filled);
      filled += part.length;
      this.#rest = this.#rest.subarray(part.length);
    }
    return bytes.subarray(0, filled);
  }

  /** Lets the source release its file. */
  async close(): Promise<void> {
    await this.#pieces.return();
  }
}

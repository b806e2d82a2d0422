import type { ByteSource } from '@rainforest/protocol/bytes';
import { MIB } from '../formats/archive.ts';

const BLOCK = 16 * 1024;
const MAX_BLOCKS = (64 * MIB) / BLOCK;

/** Lets code that cannot wait read a file: what it lacked in one attempt is fetched for the next. */
export class HeldBlocks {
  readonly #source: ByteSource;
  readonly #held = new Map<number, Uint8Array>();
  readonly #lacked = new Set<number>();

  constructor(source: ByteSource) {
    this.#source = source;
  }

  get isLacking(): boolean {
    return this.#lacked.size > 0;
  }

  /** Fills `target` with the bytes from `offset` on. False if some are not held. */
  copy(offset: number, target: Uint8Array): boolean {
    const end = offset + target.length;
    if (end > this.#source.size) return false;
    let isWhole = true;
    for (let index = Math.floor(offset / BLOCK); index * BLOCK < end; index++) {
      const [block, start] = [this.#held.get(index), index * BLOCK];
      if (block) {
        target.set(block.subarray(Math.max(0, offset - start), end - start), Math.max(0, start - offset));
      } else {
        this.#lacked.add(index);
        isWhole = false;
      }
    }
    return isWhole;
  }

  /** False if that would hold too much of the file. */
  async fetchLacked(): Promise<boolean> {
    const { size } = this.#source;
    const wanted = new Set(this.#lacked);
    this.#lacked.clear();
    // A PDF with a broken index is read from end to end. Reading ever further ahead keeps the attempts few.
    const [first = 0] = wanted;
    for (let ahead = 1; this.#held.has(first - 4 * ahead) && (first + ahead) * BLOCK < size; ahead++) {
      if (!this.#held.has(first + ahead)) wanted.add(first + ahead);
    }
    if (this.#held.size + wanted.size > MAX_BLOCKS) return false;
    for (const from of wanted) {
      if (wanted.has(from - 1)) continue;
      let to = from + 1;
      while (wanted.has(to)) to++;
      const run = await this.#source.read(from * BLOCK, Math.min(to * BLOCK, size) - from * BLOCK);
      for (let index = from; index < to; index++) {
        this.#held.set(index, run.subarray((index - from) * BLOCK, (index - from + 1) * BLOCK));
      }
    }
    return true;
  }
}

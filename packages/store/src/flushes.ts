import { open } from 'node:fs/promises';
import { Turns } from '@rainforest/protocol/turns';

/** Flushes folders to the disk. Those who wait for one folder share a flush, which begins after all their calls. */
export class Flushes {
  readonly #turns = new Turns();
  readonly #waiting = new Map<string, Promise<void>>();

  of(folder: string): Promise<void> {
    const flush =
      this.#waiting.get(folder) ??
      this.#turns.take(folder, async () => {
        this.#waiting.delete(folder);
        const handle = await open(folder);
        await handle.sync().finally(() => handle.close());
      });
    this.#waiting.set(folder, flush);
    return flush;
  }
}

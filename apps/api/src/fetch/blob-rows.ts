import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { RainforestError } from '@rainforest/protocol/errors';
import { ifMissing } from '@rainforest/protocol/if-missing';
import { blobKey, OWNER, type Store } from '@rainforest/store';
import { LRUCache } from 'lru-cache';
import type { Row } from './answerer.ts';

const CACHE_BYTES = 4 * 2 ** 30;
/** A damaged blob may have been mended in the bucket, and a withdrawn one should not linger. */
const CACHE_MS = 24 * 3_600_000;
const DOWNLOADS_AT_ONCE = 16;
const NOTHING = new Uint8Array();

/** Finds blobs as files for the answerer: in the store if that is a folder, and otherwise in a cache of its parts. */
export class BlobRows {
  readonly #store: Store;
  readonly #folder: string;
  readonly #cached: LRUCache<string, string>;
  /** What has left the cache, or an earlier run's whole folder. A pass may still read it, so it goes before the next. */
  readonly #spent: string[];

  constructor(store: Store, folder: string, capacity = CACHE_BYTES) {
    this.#store = store;
    this.#folder = folder;
    this.#spent = [folder];
    this.#cached = new LRUCache({
      maxSize: capacity,
      ttl: CACHE_MS,
      dispose: (path) => this.#spent.push(path),
    });
  }

  /** Those bytes of each blob, until the next call. A row without a blob is empty. */
  async locate(blobs: (string | undefined)[], start: number, size: number): Promise<Row[]> {
    const { folder } = this.#store;
    if (folder)
      return blobs.map((blob) => (blob ? { path: join(folder, blobKey(blob)), offset: start } : NOTHING));

    this.#cached.purgeStale();
    for (const path of this.#spent.splice(0)) await rm(path, { recursive: true, force: true });
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    // All are looked up first, or a download could push out a part that this pass is about to use.
    const paths = blobs.map((blob) => blob && this.#cached.get(`${blob} ${start} ${size}`));
    const rows: Row[] = blobs.map(() => NOTHING);
    const unread = blobs.entries();
    const download = async (): Promise<void> => {
      for (const [row, blob] of unread) {
        if (!blob) continue;
        const known = paths[row];
        const isThere = known && (await stat(known).catch(ifMissing));
        rows[row] = { path: isThere ? known : await this.#download(blob, start, size), offset: 0 };
      }
    };
    for (const outcome of await Promise.allSettled(Array.from({ length: DOWNLOADS_AT_ONCE }, download)))
      if (outcome.status === 'rejected') throw outcome.reason;
    return rows;
  }

  /** Call it when a blob has been written again. */
  forget(blob: string): void {
    for (const key of [...this.#cached.keys()]) if (key.startsWith(blob)) this.#cached.delete(key);
  }

  /** If the blob cannot be had, there is no file at the path, and the next pass tries again. */
  async #download(blob: string, start: number, size: number): Promise<string> {
    const path = join(this.#folder, randomUUID());
    try {
      // A range may not start past the end.
      const hasEnded = start > 0 && ((await this.#store.stat(blobKey(blob)))?.size ?? Infinity) <= start;
      const bytes = hasEnded ? [] : await this.#store.read(blobKey(blob), { start, end: start + size - 1 });
      if (!bytes) return path;
      const file = createWriteStream(path, { mode: 0o600 });
      await pipeline(bytes, file);
      this.#cached.set(`${blob} ${start} ${size}`, path, { size: Math.max(file.bytesWritten, 4096) });
    } catch (cause) {
      await rm(path, { force: true });
      if ((cause as NodeJS.ErrnoException).syscall?.match(/^(open|write)/))
        throw new RainforestError('UNAVAILABLE', "The API's cache folder cannot be written.", { cause });
      // This fails if the whole store does. Otherwise the fault is the blob's, and harms only its book.
      await this.#store.stat(OWNER);
    }
    return path;
  }
}

import { createHash, randomUUID } from 'node:crypto';
import { lstat, mkdir, open, readdir, readFile, rename, rm, rmdir, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { Readable } from 'node:stream';
import { RainforestError } from '@rainforest/protocol/errors';
import { ifMissing } from '@rainforest/protocol/if-missing';
import { Turns } from '@rainforest/protocol/turns';
import { Flushes } from './flushes.ts';
import { DRAFTS, isKey, isListed, UPLOADS } from './keys.ts';
import type { Contents, Entry, Store, Value } from './store.ts';

const READ_SIZE = 256 * 1024;
const NO_ROOM = ['ENOSPC', 'EDQUOT', 'EFBIG'];

/** Each key is a file's path. `swap` is atomic within one process only. */
export class FolderStore implements Store {
  readonly location: string;
  readonly folder: string;
  readonly #swaps = new Turns();
  readonly #flushes = new Flushes();

  constructor(folder: string) {
    this.location = this.folder = resolve(folder);
  }

  /** A folder can do it all, and a library must start even while its disk is full. */
  probe(): Promise<void> {
    return Promise.resolve();
  }

  async holds(name: string): Promise<boolean> {
    const stats = await lstat(this.#path(name)).catch(ifMissing);
    if (!stats?.isDirectory()) return stats !== undefined;
    for (const child of await readdir(this.#path(name))) if (await this.holds(join(name, child))) return true;
    return false;
  }

  async stat(key: string): Promise<Entry | undefined> {
    const stats = await stat(this.#path(key)).catch(ifMissing);
    return stats && { key, size: stats.size, writtenAt: stats.mtime };
  }

  async read(key: string, range?: { start: number; end: number }): Promise<Readable | undefined> {
    const file = await open(this.#path(key)).catch(ifMissing);
    return file?.createReadStream({ ...range, highWaterMark: READ_SIZE });
  }

  async get(key: string): Promise<Value | undefined> {
    const [contents, entry] = await Promise.all([readFile(this.#path(key)).catch(ifMissing), this.stat(key)]);
    if (!contents || !entry) return undefined;
    return {
      contents,
      writtenAt: entry.writtenAt,
      version: createHash('sha256').update(contents).digest('hex'),
    };
  }

  async put(key: string, contents: Contents): Promise<void> {
    const [draft, path] = [this.#path(DRAFTS + randomUUID()), this.#path(key)];
    // A client sends a part again if it is lost, so only what is finished waits for the disk.
    const flush = !key.startsWith(UPLOADS);
    try {
      const file = await inFolderOf(draft, () => open(draft, 'w', 0o600));
      try {
        await writeFile(file, contents);
        if (flush) await file.sync();
      } finally {
        await file.close();
      }
      await inFolderOf(path, () => rename(draft, path));
      if (flush) await Promise.all(this.#foldersAbove(key).map((folder) => this.#flushes.of(folder)));
    } catch (cause) {
      await rm(draft, { force: true });
      if (!NO_ROOM.includes((cause as NodeJS.ErrnoException).code ?? '')) throw cause;
      throw new RainforestError('UNAVAILABLE', "The library's disk is full. Its operator must make room.", {
        cause,
      });
    }
  }

  swap(key: string, version: string | undefined, contents: Buffer): Promise<boolean> {
    return this.#swaps.take(key, async () => {
      if ((await this.get(key))?.version !== version) return false;
      await this.put(key, [contents]);
      return true;
    });
  }

  async delete(key: string): Promise<void> {
    await rm(this.#path(key), { force: true });
    // Each upload has a folder, which goes with its last part.
    if (key.startsWith(UPLOADS) && !key.startsWith(DRAFTS))
      await rmdir(dirname(this.#path(key))).catch(() => undefined);
  }

  async *list(prefix: string): AsyncGenerator<Entry> {
    const children = await readdir(this.#path(prefix), { withFileTypes: true }).catch(ifMissing);
    // What a file manager or a file system leaves here has no key's name.
    for (const child of children?.filter(({ name }) => isKey(name)) ?? []) {
      if (child.isDirectory()) {
        yield* this.list(`${prefix}${child.name}/`);
        continue;
      }
      const entry = isListed(prefix + child.name) && (await this.stat(prefix + child.name));
      if (entry) yield entry;
    }
  }

  #path(key: string): string {
    return join(this.location, key);
  }

  #foldersAbove(key: string): string[] {
    return key.split('/').map((_, depth, parts) => join(this.location, ...parts.slice(0, depth)));
  }
}

/** Makes the path's folder only if `create` misses it, as it seldom does. */
async function inFolderOf<Result>(path: string, create: () => Promise<Result>): Promise<Result> {
  try {
    return await create();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    return create();
  }
}

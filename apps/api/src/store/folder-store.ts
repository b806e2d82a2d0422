import { createHash, randomUUID } from 'node:crypto';
import { createReadStream, type Stats } from 'node:fs';
import { mkdir, open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { RainforestError } from '@rainforest/client/errors';
import { type BlobStore, PART_SIZE } from './blob-store.ts';

const READ_SIZE = 256 * 1024;

/** Blobs lie at blobs/<first two digits>/<hash>, and the parts of an upload at uploads/<id>/<number>. */
export class FolderStore implements BlobStore {
  private readonly blobs: string;
  private readonly uploads: string;

  constructor(directory: string) {
    this.blobs = join(directory, 'blobs');
    this.uploads = join(directory, 'uploads');
  }

  async size(hash: string): Promise<number | undefined> {
    return (await statIfPresent(this.blobPath(hash)))?.size;
  }

  async read(hash: string, start: number, end: number): Promise<Readable> {
    return (await open(this.blobPath(hash))).createReadStream({ start, end, highWaterMark: READ_SIZE });
  }

  putPart(upload: string, part: number, bytes: AsyncIterable<Uint8Array>): Promise<void> {
    return this.withDraft(async (draft) => {
      await writeFile(draft, bytes);
      await mkdir(join(this.uploads, upload), { recursive: true });
      await rename(draft, this.partPath(upload, part));
    });
  }

  async finish(upload: string, size: number, hash: string): Promise<void> {
    const path = this.blobPath(hash);
    try {
      // Parts are joined even if the blob exists, so that uploading it again mends a damaged copy.
      const parts = await this.checkedParts(upload, size);
      await this.withDraft(async (draft) => {
        await writeFile(draft, joined(parts, hash));
        await sync(draft);
        await mkdir(dirname(path), { recursive: true });
        await rename(draft, path);
      });
    } catch (error) {
      // An earlier call, or one beside this, has made the blob and deleted the parts.
      const partsGone = hasErrorCode(error, 'NOT_FOUND', 'ENOENT');
      if (!partsGone || (await this.size(hash)) !== size) throw error;
    }
    await Promise.all([dirname(path), this.blobs, dirname(this.blobs)].map(sync));
    await rm(join(this.uploads, upload), { recursive: true, force: true });
  }

  async remove(hash: string, writtenBefore: Date): Promise<void> {
    const stats = await statIfPresent(this.blobPath(hash));
    if (stats && stats.mtime < writtenBefore) await rm(this.blobPath(hash), { force: true });
  }

  async sweep(idleSince: Date): Promise<void> {
    await mkdir(this.uploads, { recursive: true });
    for (const name of await readdir(this.uploads)) {
      const path = join(this.uploads, name);
      const stats = await statIfPresent(path);
      if (stats && stats.mtime < idleSince) await rm(path, { recursive: true, force: true });
    }
  }

  private blobPath(hash: string): string {
    return join(this.blobs, hash.slice(0, 2), hash);
  }

  private partPath(upload: string, part: number): string {
    return join(this.uploads, upload, String(part));
  }

  private async checkedParts(upload: string, size: number): Promise<string[]> {
    const paths = Array.from({ length: Math.ceil(size / PART_SIZE) }, (_, part) =>
      this.partPath(upload, part),
    );
    for (const [part, path] of paths.entries()) {
      const stats = await statIfPresent(path);
      if (!stats) throw new RainforestError('NOT_FOUND', `Part ${part} of the upload has not arrived.`);
      const expected = Math.min(PART_SIZE, size - part * PART_SIZE);
      if (stats.size !== expected) {
        throw new RainforestError(
          'BAD_INPUT',
          `Part ${part} of the upload has ${stats.size} bytes, not ${expected}.`,
        );
      }
    }
    return paths;
  }

  /** Gives `write` a path to fill and then rename, so that half a file never has a real name. */
  private async withDraft(write: (draft: string) => Promise<void>): Promise<void> {
    const draft = join(this.uploads, `draft-${randomUUID()}`);
    try {
      await mkdir(this.uploads, { recursive: true });
      await write(draft);
    } catch (cause) {
      await rm(draft, { force: true });
      if (!hasErrorCode(cause, 'ENOSPC', 'EDQUOT')) throw cause;
      throw new RainforestError('UNAVAILABLE', "The library's disk is full. Its operator must make room.", {
        cause,
      });
    }
  }
}

/** The bytes of the files in turn, and then an error if they did not have that hash. */
async function* joined(paths: string[], hash: string): AsyncGenerator<Buffer> {
  const digest = createHash('sha256');
  for (const path of paths) {
    for await (const chunk of createReadStream(path, { highWaterMark: READ_SIZE }) as AsyncIterable<Buffer>) {
      digest.update(chunk);
      yield chunk;
    }
  }
  if (digest.digest('hex') !== hash) {
    throw new RainforestError(
      'DAMAGED',
      `The upload does not have the SHA-256 ${hash}. Send its parts again.`,
    );
  }
}

async function sync(path: string): Promise<void> {
  const file = await open(path);
  try {
    await file.sync();
  } finally {
    await file.close();
  }
}

async function statIfPresent(path: string): Promise<Stats | undefined> {
  try {
    return await stat(path);
  } catch (error) {
    if (hasErrorCode(error, 'ENOENT')) return undefined;
    throw error;
  }
}

function hasErrorCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && 'code' in error && codes.includes(String(error.code));
}

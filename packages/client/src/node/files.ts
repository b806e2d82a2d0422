// Books as files on this machine.
import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { chmod, open, readdir, realpath, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { BookFile } from '@rainforest/ebook';
import type { ByteSource } from '@rainforest/protocol/bytes';
import { RainforestError } from '@rainforest/protocol/errors';
import { ifMissing } from '@rainforest/protocol/if-missing';
import { readThrough } from '@rainforest/protocol/stored';

/** So that one piece is downloaded while another is decrypted and a third is written. */
const PIECES_AHEAD = 2;

/** A file for `books.add` or `books.import`. It is read in ranges, as they are needed. */
export async function openFile(path: string): Promise<BookFile> {
  const entry = await stat(path).catch(ifMissing);
  if (!entry) throw new RainforestError('NOT_FOUND', `There is no file "${path}".`);
  if (!entry.isFile()) throw new RainforestError('BAD_INPUT', `"${path}" is not a file.`);
  return { name: path, size: entry.size, read: (at, length) => readRange(path, at, length) };
}

const { compare } = new Intl.Collator('en', { numeric: true });

/**
 * Every file below a folder, for `sortOut`. A hidden folder is listed as if it were a file, and so is a link to a
 * folder, which could lead in a circle. A file that cannot be opened fails when it is read.
 */
export async function filesIn(
  folder: string,
  onUnreadableFolder?: (path: string, error: unknown) => void,
): Promise<BookFile[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const found = entries
    .sort((a, b) => compare(a.name, b.name))
    .map((entry): Promise<BookFile | BookFile[]> => {
      const path = join(folder, entry.name);
      if (!entry.isDirectory() || entry.name.startsWith('.'))
        return openFile(path).catch(() => ({
          name: path,
          size: 1,
          read: async () => (await openFile(path)).read(0, 1),
        }));
      return filesIn(path, onUnreadableFolder).catch((error: unknown) => {
        if (!onUnreadableFolder) throw error;
        onUnreadableFolder(path, error);
        return [];
      });
    });
  return (await Promise.all(found)).flat();
}

/** Opens paths as a catalogue made on any system writes them: with either slash, in any case or Unicode form. */
export function openerFrom(folder: string): (path: string) => Promise<BookFile> {
  const fold = (name: string): string => name.normalize().toLowerCase();
  const listings = new Map<string, Map<string, string | undefined>>();

  /** By folded name. One that two entries share leads to neither. */
  async function listingOf(directory: string): Promise<Map<string, string | undefined>> {
    let listing = listings.get(directory);
    if (listing) return listing;
    listings.set(directory, (listing = new Map<string, string | undefined>()));
    for (const name of await readdir(directory).catch(() => []))
      listing.set(fold(name), listing.has(fold(name)) ? undefined : name);
    return listing;
  }

  async function spelling(path: string): Promise<string> {
    if (existsSync(path)) return path;
    const [directory, name] = [await spelling(dirname(path)), basename(path)];
    return join(directory, (await listingOf(directory)).get(fold(name)) ?? name);
  }

  return async (path) => openFile(await spelling(resolve(folder, path.replaceAll('\\', '/'))));
}

/** Opens the file each time, so that thousands can wait their turn. */
async function readRange(path: string, position: number, length: number): Promise<Uint8Array> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(new Uint8Array(length), 0, length, position);
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

/** Replaces a file only with a whole book, so a failure leaves it as it was. The file keeps its mode. */
export async function saveBook(
  book: ByteSource,
  path: string,
  onSaved?: (bytes: number) => void,
): Promise<void> {
  async function* pieces(): AsyncGenerator<Uint8Array> {
    let saved = 0;
    for await (const piece of readThrough(book, PIECES_AHEAD)) {
      yield piece;
      saved += piece.length;
      onSaved?.(saved);
    }
  }
  const existing = await stat(path).catch(ifMissing);
  // A pipe or a device must be written to, not replaced.
  if (existing && !existing.isFile()) return pipeline(pieces, createWriteStream(path));
  const target = existing ? await realpath(path) : join(await realpath(dirname(path)), basename(path));
  const partial = join(dirname(target), `.${randomUUID()}.part`);
  try {
    await pipeline(pieces, createWriteStream(partial, { mode: existing ? 0o600 : undefined }));
    if (existing) await chmod(partial, existing.mode & 0o777);
    await rename(partial, target);
  } finally {
    await rm(partial, { force: true });
  }
}

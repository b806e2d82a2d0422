// Finds the books that the command's arguments name.
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { RainforestError, type BookFile, type Setback } from '@rainforest/client';
import { openFile } from '@rainforest/client/node';
import { FORMATS_IN_WORDS, isBookName } from '@rainforest/protocol/formats';
import { ifMissing } from '@rainforest/protocol/if-missing';
import { failureOf } from './output.ts';

export type Found = BookFile | ({ file: string } & Setback);

const refused = (file: string, error: unknown): Found[] => [
  { file, outcome: 'refused', error: failureOf(error) },
];

/** A file that is named is taken whatever it is called. In a folder, only those named as books count. */
export async function findBooks(path: string): Promise<Found[]> {
  try {
    const entry = await stat(path).catch(ifMissing);
    if (!entry) throw new RainforestError('NOT_FOUND', 'There is no such file or folder.');
    if (entry.isFile()) return [await openFile(path)];
    if (!entry.isDirectory()) throw new RainforestError('BAD_INPUT', 'This is neither a file nor a folder.');
    const found = await findInFolder(path);
    if (found.length === 0)
      throw new RainforestError('NOT_FOUND', `The folder holds no ${FORMATS_IN_WORDS} file.`);
    return found;
  } catch (error) {
    return refused(path, error);
  }
}

/** Follows no link to a folder, which could lead in a circle. */
async function findInFolder(folder: string): Promise<Found[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const found: Found[][] = [];
  for (const entry of entries.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))) {
    if (entry.name.startsWith('.')) continue;
    const path = join(folder, entry.name);
    if (entry.isDirectory()) {
      found.push(await findInFolder(path).catch((error: unknown) => refused(path, error)));
    } else if (isBookName(entry.name)) found.push(await findBooks(path));
  }
  return found.flat();
}

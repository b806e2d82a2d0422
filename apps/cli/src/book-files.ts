// Finds the books that the command's arguments name.
import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { RainforestError, sortOut, type BookFile, type LeftOut, type Setback } from '@rainforest/client';
import { filesIn, openFile } from '@rainforest/client/node';
import { FORMATS_IN_WORDS } from '@rainforest/protocol/formats';
import { ifMissing } from '@rainforest/protocol/if-missing';
import { failureOf } from './output.ts';

export type Found = BookFile | ({ file: string } & Setback);

/** A file that is named is taken whatever it is called. In a folder, only those named as books count. */
export async function findBooks(paths: string[]): Promise<{ found: Found[]; leftOut: LeftOut[] }> {
  const found: Found[] = [];
  const leftOut: LeftOut[] = [];
  const refuse = (file: string, error: unknown): void => {
    found.push({ file, outcome: 'refused', error: failureOf(error) });
  };
  // Folders may overlap, and a book's folder that seemed to hold each file twice would not be one title.
  const met = new Set<string>();

  async function findIn(folder: string): Promise<void> {
    const sorted = sortOut(await filesIn(folder, refuse));
    for (const file of sorted.leftOut) leftOut.push(file);
    if (sorted.titles.length === 0)
      throw new RainforestError('NOT_FOUND', `The folder holds no ${FORMATS_IN_WORDS} file.`);
    for (const file of sorted.titles.flatMap(({ files, sidecars }) => [...files, ...sidecars])) {
      if (!met.has(file.name)) found.push(file);
      met.add(file.name);
    }
  }

  for (const path of paths) {
    try {
      const entry = await stat(path).catch(ifMissing);
      if (!entry) throw new RainforestError('NOT_FOUND', 'There is no such file or folder.');
      if (entry.isFile()) found.push(await openFile(path));
      else if (entry.isDirectory()) await findIn(path);
      else throw new RainforestError('BAD_INPUT', 'This is neither a file nor a folder.');
    } catch (error) {
      refuse(path, error);
    }
  }
  return { found, leftOut };
}

const isLibrary = (folder: string): boolean => existsSync(join(folder, 'metadata.db'));

/** The files of the Calibre library that holds a catalogue, or of those beside it. Failing that, all that lie with it. */
export async function libraryNear(csv: string): Promise<BookFile[]> {
  const own = dirname(csv);
  for (let folder = resolve(own); folder !== dirname(folder); folder = dirname(folder))
    if (isLibrary(folder)) return filesIn(folder);
  const beside = (await readdir(own)).map((name) => join(own, name)).filter(isLibrary);
  if (beside.length === 0) return filesIn(own, () => undefined);
  return (await Promise.all(beside.map((folder) => filesIn(folder)))).flat();
}

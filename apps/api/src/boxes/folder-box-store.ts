import { mkdir, readdir, readFile, stat, unlink } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { Box, BoxStore } from './box-store.ts';

export class FolderBoxStore implements BoxStore {
  private readonly directory: string;

  constructor(directory: string) {
    this.directory = directory;
  }

  read(folder: string, name: string): Promise<Box | undefined> {
    const path = join(this.directory, folder, name);
    return Promise.all([readFile(path), stat(path)]).then(
      ([contents, { mtime }]) => ({ contents, writtenAt: mtime }),
      ifAbsent(undefined),
    );
  }

  async names(folder: string): Promise<string[]> {
    const names = await readdir(join(this.directory, folder)).catch(ifAbsent([]));
    // A name with a dot is a write that is under way.
    return names.filter((name) => !name.includes('.'));
  }

  async write(folder: string, name: string, contents: Buffer): Promise<void> {
    await mkdir(join(this.directory, folder), { recursive: true });
    await writeFileAtomic(join(this.directory, folder, name), contents);
  }

  delete(folder: string, name: string): Promise<boolean> {
    return unlink(join(this.directory, folder, name)).then(() => true, ifAbsent(false));
  }
}

function ifAbsent<Value>(value: Value): (error: NodeJS.ErrnoException) => Value {
  return (error) => {
    if (error.code !== 'ENOENT') throw error;
    return value;
  };
}

import { mkdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { ProfileStore } from '@rainforest/client/types';
import writeFileAtomic from 'write-file-atomic';

/** A profile as a folder that only its owner can read, with a file for each entry. */
export function folderStore(folder: string): ProfileStore {
  return {
    get: (key) => readFile(join(folder, key), 'utf8').catch(ifMissing),
    async put(key, value) {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await writeFileAtomic(join(folder, key), value, { mode: 0o600 });
    },
    delete: (key) => rm(join(folder, key), { force: true }),
  };
}

/** For `catch`: a missing file gives undefined. */
export function ifMissing(error: unknown): undefined {
  if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  return undefined;
}

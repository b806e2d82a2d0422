import { mkdir, readdir, readFile, readlink, rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { ifMissing } from '@rainforest/protocol/if-missing';
import writeFileAtomic from 'write-file-atomic';
import type { ProfileStore } from '../profile-store.ts';

/** A profile as a folder that only its owner can read, with a file for each entry. */
export function folderStore(folder: string): ProfileStore {
  const create = (): Promise<unknown> => mkdir(folder, { recursive: true, mode: 0o700 });
  return {
    get: (key) => readFile(join(folder, key), 'utf8').catch(ifMissing),
    async put(key, value) {
      await create();
      await writeFileAtomic(join(folder, key), value, { mode: 0o600 });
    },
    delete: (key) => rm(join(folder, key), { force: true }),
    keys: async (prefix) =>
      ((await readdir(folder).catch(ifMissing)) ?? []).filter((key) => key.startsWith(prefix)),
    async claim(name) {
      await create();
      return claim(join(folder, `.claim-${name}`));
    },
  };
}

/** A link to the holder's process id, so that the claim of a killed command is free at once. */
async function claim(path: string): Promise<(() => Promise<void>) | undefined> {
  const release = (): Promise<void> => rm(path, { force: true });
  const holder = await readlink(path).catch(ifMissing);
  if (holder !== undefined && !isRunning(Number(holder))) await release();
  try {
    await symlink(String(process.pid), path);
    return release;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    return undefined;
  }
}

/** Another user's process cannot hold this folder, so being refused means that the holder has ended. */
function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

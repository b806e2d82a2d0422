// What tells a file or a folder from its copies, which have the same contents.
import { readFile, realpath, stat } from 'node:fs/promises';
import { hostname } from 'node:os';
import { dirname } from 'node:path';
import { z } from 'zod';
import { readIfPresent } from './files.ts';
import type { Folder } from './layout.ts';
import { sha256Hex } from './services.ts';
import { parseRecord } from './versioned.ts';

export const Whereabouts = z.object({
  machine: z.string(),
  path: z.string(),
  /** Lasts through a change of name or owner. A copy has another, unless it is of the whole disk. */
  inode: z.string(),
});
export type Whereabouts = z.infer<typeof Whereabouts>;

export async function whereaboutsOf(path: string): Promise<Whereabouts> {
  const stats = await stat(path, { bigint: true });
  // Not every file system knows when an inode was made. A folder's ctime is no stand-in: each new file changes it.
  const madeAt = stats.birthtimeNs || (stats.isDirectory() ? 0n : stats.ctimeNs);
  const machineId = await readFile('/etc/machine-id', 'utf8').catch(() => '');
  return {
    machine: sha256Hex(`rainforest/machine ${machineId} ${hostname()}`),
    path: await realpath(path),
    // An inode's number is used again.
    inode: `${stats.ino}-${madeAt}`,
  };
}

/** The path under which the folder, or the one that it is a copy of, was last started. Each start writes it anew. */
export async function lastServedAt(folder: Folder): Promise<string | undefined> {
  const config = parseRecord(
    z.object({ directory: z.string() }),
    await readIfPresent(folder.path('config', 'enclave.json')),
  );
  return config && dirname(config.directory);
}

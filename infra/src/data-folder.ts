import { constants, existsSync } from 'node:fs';
import { chmod, open, readdir, type FileHandle } from 'node:fs/promises';
import { RainforestError } from '@rainforest/protocol/errors';
import { makePrivateFolder, UNFINISHED } from './files.ts';
import { NETWORK_FILE, readNetworkFile, writeNetworkFile, type NetworkFile } from './network-file.ts';
import { Processes } from './processes.ts';

/** What a folder may hold and still count as empty. */
const HARMLESS = ['lost+found', '.DS_Store', NETWORK_FILE + UNFINISHED];

/** A folder that this process alone may use, until `release`. */
interface Lock {
  processes: Processes;
  /** Stops the processes, and unlocks the folder. */
  release: () => Promise<void>;
}

export interface Claim extends Lock {
  network: NetworkFile;
}

/**
 * Locks a library's folder, or makes the library `fresh` in an empty or missing one.
 * Nothing is written unless every check passes, `precondition` among them.
 */
export async function claimFolder(
  folder: string,
  fabricProgram: string,
  fresh: NetworkFile,
  precondition?: () => Promise<void>,
): Promise<Claim> {
  // A second server on a folder finds its ports busy too, and the folder is the cause to name.
  const isNew = !existsSync(folder);
  if (isNew) await precondition?.();
  return lockAnd(folder, fabricProgram, async () => {
    const existing = await readNetworkFile(folder);
    if (!existing) await requireEmpty(folder, ` and is not a Rainforest library: it has no ${NETWORK_FILE}`);
    if (!isNew) await precondition?.();
    if (existing) return { network: existing };
    await chmod(folder, 0o700);
    await writeNetworkFile(folder, fresh);
    return { network: fresh };
  });
}

export function claimEmptyFolder(folder: string, fabricProgram: string): Promise<Lock> {
  return lockAnd(folder, fabricProgram, async () => {
    await requireEmpty(folder, ', and nothing in it is replaced');
    await chmod(folder, 0o700);
    return {};
  });
}

/** Keeps a second process from whatever the first does under this folder's lock. */
export async function lockFolder(folder: string, fabricProgram: string, whenBusy: string): Promise<Lock> {
  return lockAnd(folder, fabricProgram, () => Promise.resolve({}), whenBusy);
}

async function lockAnd<Found>(
  folder: string,
  fabricProgram: string,
  look: () => Promise<Found>,
  whenBusy = `The data folder ${folder} is already in use by another Rainforest. Stop that one, or choose another folder with --data.`,
): Promise<Lock & Found> {
  const handle = await openFolder(folder);
  const processes = new Processes(handle.fd);
  const release = async (): Promise<void> => {
    await processes.stop();
    await handle.close();
  };
  try {
    if ((await processes.run({ program: fabricProgram, args: ['lock'] })) !== 'locked')
      throw new RainforestError('CONFLICT', whenBusy);
    return { ...(await look()), processes, release };
  } catch (error) {
    await release();
    throw error;
  }
}

async function openFolder(folder: string): Promise<FileHandle> {
  try {
    if (!existsSync(folder)) await makePrivateFolder(folder);
    return await open(folder, constants.O_RDONLY | constants.O_DIRECTORY);
  } catch (cause) {
    const reason = (cause as Error).message;
    throw new RainforestError('BAD_INPUT', `${folder} cannot be the data folder (${reason}).`, { cause });
  }
}

async function requireEmpty(folder: string, why: string): Promise<void> {
  if ((await readdir(folder)).every((name) => HARMLESS.includes(name))) return;
  throw new RainforestError(
    'BAD_INPUT',
    `${folder} is not empty${why}. Choose a new or empty folder with --data.`,
  );
}

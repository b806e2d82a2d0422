import { constants, existsSync } from 'node:fs';
import { chmod, open, readdir, type FileHandle } from 'node:fs/promises';
import { RainforestError } from '@rainforest/client/errors';
import { makePrivateFolder, UNFINISHED } from './files.ts';
import {
  NETWORK_FILE,
  newNetworkFile,
  readNetworkFile,
  writeNetworkFile,
  type NetworkFile,
} from './network-file.ts';
import { Processes } from './processes.ts';

/** What a folder may hold and still count as empty. */
const HARMLESS = ['lost+found', '.DS_Store', NETWORK_FILE + UNFINISHED];

/** A data folder that this process alone may use, until `release`. */
export interface Claim {
  network: NetworkFile;
  processes: Processes;
  /** Stops the processes, and unlocks the folder. */
  release: () => Promise<void>;
}

/**
 * Locks a library's folder, or makes a library in an empty or missing one.
 * Nothing is written unless every check passes, `precondition` among them.
 */
export async function claimFolder(
  folder: string,
  fabricProgram: string,
  precondition: () => Promise<void>,
): Promise<Claim> {
  // A second server on a folder finds its ports busy too, and the folder is the cause to name.
  const isNew = !existsSync(folder);
  if (isNew) await precondition();

  const handle = await openFolder(folder, isNew);
  const processes = new Processes(handle.fd);
  const release = async (): Promise<void> => {
    await processes.stop();
    await handle.close();
  };
  try {
    if ((await processes.run({ program: fabricProgram, args: ['lock'] })) !== 'locked') {
      throw new RainforestError(
        'CONFLICT',
        `The data folder ${folder} is already in use by another Rainforest. Stop that one, or choose another folder with --data.`,
      );
    }
    const existing = await readNetworkFile(folder);
    if (!existing) await requireEmpty(folder);
    if (!isNew) await precondition();
    return { network: existing ?? (await makeLibrary(folder)), processes, release };
  } catch (error) {
    await release();
    throw error;
  }
}

async function openFolder(folder: string, isNew: boolean): Promise<FileHandle> {
  try {
    if (isNew) await makePrivateFolder(folder);
    return await open(folder, constants.O_RDONLY | constants.O_DIRECTORY);
  } catch (cause) {
    const reason = (cause as Error).message;
    throw new RainforestError('BAD_INPUT', `${folder} cannot be the data folder (${reason}).`, { cause });
  }
}

async function requireEmpty(folder: string): Promise<void> {
  if ((await readdir(folder)).every((name) => HARMLESS.includes(name))) return;
  throw new RainforestError(
    'BAD_INPUT',
    `${folder} is not empty and is not a Rainforest library: it has no ${NETWORK_FILE}. Choose a new or empty folder with --data.`,
  );
}

async function makeLibrary(folder: string): Promise<NetworkFile> {
  const network = newNetworkFile();
  await chmod(folder, 0o700);
  await writeNetworkFile(folder, network);
  return network;
}

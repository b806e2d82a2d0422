import { existsSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { RainforestError } from '@rainforest/client/errors';
import { type Network, Processes } from '@rainforest/infra';
import { reportedIn } from '../output.ts';
import { namingFiles, readText } from '../tool-files.ts';
import { ownCommand } from './shipped.ts';
import type { Cleanup } from './stopping.ts';

const KEPT = 7;
const CHECK_MS = 3_600_000;

export interface BackupOptions {
  backupTo?: string;
  /** The file of a public key. Without it, the backups are under RAINFOREST_PASSPHRASE. */
  backupKey?: string;
}

/** Refuses at the start what would otherwise fail each day. */
export async function checkBackupOptions({ backupTo, backupKey }: BackupOptions): Promise<void> {
  if (backupKey !== undefined) {
    if (!backupTo) throw new RainforestError('BAD_INPUT', '--backup-key needs --backup-to.');
    const { encrypt } = await import('@rainforest/client/toolkit/encryption');
    const publicKey = await readText(resolve(backupKey));
    await namingFiles({ publicKey: backupKey }, () => encrypt(publicKey, new Uint8Array()));
  } else if (backupTo && !process.env.RAINFOREST_PASSPHRASE) {
    throw new RainforestError(
      'BAD_INPUT',
      '--backup-to needs the backups’ passphrase in RAINFOREST_PASSPHRASE, or a public key in --backup-key.',
    );
  }
}

/** Makes a backup whenever the day has none, and keeps the latest seven. A failure is tried again in an hour. */
export function backUpDaily(
  { folder, libraryId }: Network,
  target: string,
  keyFile: string | undefined,
  report: (event: string) => void,
): Cleanup {
  const processes = new Processes();
  const options = [`--data=${folder.root}`, ...(keyFile === undefined ? [] : [`--to=${resolve(keyFile)}`])];
  const prefix = `${libraryId.slice(0, 16)}-`;
  let timer: NodeJS.Timeout | undefined;
  let isStopped = false;

  async function backUp(): Promise<void> {
    const file = join(target, `${prefix}${new Date().toISOString().slice(0, 10)}.backup`);
    if (existsSync(file)) return;
    await mkdir(target, { recursive: true });
    await processes.run({ ...ownCommand('backup', ...options, `--out=${file}`), env: process.env });
    const ours = (await readdir(target)).filter((name) => name.startsWith(prefix)).sort();
    const old = ours.filter((name) => name.endsWith('.backup')).slice(0, -KEPT);
    for (const name of [...old, ...ours.filter((name) => name.endsWith('.unfinished'))])
      await rm(join(target, name));
    report(`Backed up to ${file}, and serving on`);
  }

  async function attempt(): Promise<void> {
    await backUp().catch((error: unknown) => {
      const { message } = error as Error;
      if (!isStopped)
        report(`The backup failed: ${reportedIn(message)?.message ?? message} Trying again in an hour`);
    });
    if (!isStopped) timer = setTimeout(() => void attempt(), CHECK_MS);
  }

  void attempt();
  return () => {
    isStopped = true;
    clearTimeout(timer);
    return processes.stop();
  };
}

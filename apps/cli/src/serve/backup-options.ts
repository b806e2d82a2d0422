import { resolve } from 'node:path';
import type { FollowOptions } from '@rainforest/infra';
import { RainforestError } from '@rainforest/protocol/errors';
import { namingFiles, readText } from '../tool-files.ts';

export interface BackupOptions {
  backupTo?: string;
  /** The file of a public key. Without it, the backup is under RAINFOREST_PASSPHRASE. */
  backupKey?: string;
}

/** Refuses at the start what would otherwise fail at each attempt. */
export async function wantedBackup({ backupTo, backupKey }: BackupOptions): Promise<FollowOptions['backup']> {
  if (!backupTo) {
    if (backupKey !== undefined) throw new RainforestError('BAD_INPUT', '--backup-key needs --backup-to.');
    return undefined;
  }
  const target = resolve(backupTo);
  if (backupKey !== undefined) {
    const { encrypt } = await import('@rainforest/toolkit');
    const publicKey = await readText(resolve(backupKey));
    await namingFiles({ publicKey: backupKey }, () => encrypt(publicKey, new Uint8Array()));
    return { target, protection: { publicKey } };
  }
  const passphrase = process.env.RAINFOREST_PASSPHRASE;
  if (passphrase) return { target, protection: { passphrase } };
  throw new RainforestError(
    'BAD_INPUT',
    '--backup-to needs the backups’ passphrase in RAINFOREST_PASSPHRASE, or a public key in --backup-key.',
  );
}

import { setTimeout as sleep } from 'node:timers/promises';
import { clearBackupState } from '@rainforest/store';
import { verifiedBlocks } from '../../blocks/verified.ts';
import type { Folder, Programs } from '../../layout.ts';
import { ownName, requireNetworkFile } from '../../network-file.ts';
import { storeOf } from '../../store-location.ts';
import type { Protection } from '../encryption.ts';
import { ContinuousBackup } from './continuous-backup.ts';

const PAUSE_MS = 10_000;
const LAST_ATTEMPT_MS = 20_000;

export interface FollowOptions {
  folder: Folder;
  programs: Programs;
  /** Without it, this start keeps no backup. */
  backup?: { target: string; protection: Protection };
  report: (event: string) => void;
}

/** Keeps the backup current. The function that it returns copies the last changes, and stops. */
export async function followWithBackup({
  folder,
  programs,
  backup: wanted,
  report,
}: FollowOptions): Promise<() => Promise<void>> {
  const network = await requireNetworkFile(folder.root);
  const store = await storeOf(folder, network);
  if (!wanted) {
    await clearBackupState(store, ownName(network));
    return () => Promise.resolve();
  }
  const backup = new ContinuousBackup({
    ...wanted,
    folder,
    network,
    store,
    programs,
    report,
    blocksFrom: (number) => verifiedBlocks(folder, network.libraryId, programs, number),
  });
  const [stopping, givingUp] = [new AbortController(), new AbortController()];
  const following = (async () => {
    while (!stopping.signal.aborted) {
      await backup.attempt(givingUp.signal);
      await sleep(PAUSE_MS, undefined, stopping).catch(() => undefined);
    }
    return backup.attempt(givingUp.signal);
  })();
  return async () => {
    stopping.abort();
    const ended = await Promise.race([following, sleep(LAST_ATTEMPT_MS, 'late', { ref: false })]);
    if (ended !== null)
      report('The backup may lack the latest changes until the next start. Keep the data folder');
    givingUp.abort();
  };
}

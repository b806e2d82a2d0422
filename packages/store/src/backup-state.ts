// How an organisation's continuous backup is faring. `serve` writes it, and every copy of the API reads it.
import type { Store } from './store.ts';

export const BACKUP_TROUBLES = ['FULL', 'UNREACHABLE', 'DAMAGED', 'BEHIND'] as const;
export type BackupTrouble = (typeof BACKUP_TROUBLES)[number];

const VERSION = 1;
/** A working backup renews its state every minute. */
const STALE_AFTER_MS = 5 * 60_000;

const keyOf = (organisation: string): string => `backup-state/${organisation}`;

export function writeBackupState(
  store: Store,
  organisation: string,
  trouble: BackupTrouble | null,
): Promise<void> {
  return store.put(keyOf(organisation), [Buffer.from(`${VERSION} ${trouble ?? 'WELL'}`)]);
}

export async function clearBackupState(store: Store, organisation: string): Promise<void> {
  if (await store.stat(keyOf(organisation))) await store.delete(keyOf(organisation));
}

/** Null if it is up to date, and if none is kept. */
export async function readBackupTrouble(store: Store, organisation: string): Promise<BackupTrouble | null> {
  const state = await store.get(keyOf(organisation));
  if (!state) return null;
  if (Date.now() - state.writtenAt.getTime() > STALE_AFTER_MS) return 'BEHIND';
  return BACKUP_TROUBLES.find((trouble) => state.contents.toString() === `${VERSION} ${trouble}`) ?? null;
}

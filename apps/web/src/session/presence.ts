import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Person } from './device/database.ts';
import { announcePresence, type Presence, PRESENCE_CHANNEL, readPresence } from './device/people.ts';
import { askToPersist } from './device/persistence.ts';
import { deleteProfile } from './device/profile-store.ts';
import { dropUnlock } from './device/unlocks.ts';
import { stopKeyring } from './keys/connection.ts';
import { BOOKS, MEMBER, queryClient, refresh } from './library/queries.ts';
import { forgetLinkedCode } from './linked-code.ts';
import { BROWSING, forget } from './tab-memory.ts';

export const PRESENCE = 'presence';

const TIMEOUT_CHECK_MS = 60_000;

/** Whose accounts this device holds, and whether one is unlocked. */
export function usePresence(): UseQueryResult<Presence> {
  return useQuery({
    queryKey: [PRESENCE],
    queryFn: checkPresence,
    staleTime: TIMEOUT_CHECK_MS,
    retryOnMount: false,
  });
}

/** However an unlock ends, in whichever tab, this is where its keys and data leave the page. */
async function checkPresence(): Promise<Presence> {
  const now = await readPresence();
  const before = queryClient.getQueryData<Presence>([PRESENCE]);
  if (before?.isUnlocked && !(now.isUnlocked && now.person.profile === before.person.profile)) {
    stopKeyring();
    queryClient.removeQueries({ queryKey: [MEMBER] });
    // The catalogue is public, but what she looked for in it is not.
    queryClient.removeQueries({ queryKey: [BOOKS], type: 'inactive' });
    forget(BROWSING);
    queryClient.getMutationCache().clear();
    // An invitation stays, since it is for whoever joins next.
    if (!now.isUnlocked) for (const name of ['gift', 'link'] as const) forgetLinkedCode(name);
  } else if (before?.isUnlocked && now.person?.keysTag !== before.person.keysTag) {
    void queryClient.resetQueries({ queryKey: [MEMBER] });
  }
  // Otherwise a browser that is short of room may clear the vault.
  if (before && !before.isUnlocked && now.isUnlocked) askToPersist();
  return now;
}

/** Keeps the presence current until the returned function is called. */
export function followPresence(): () => void {
  const check = (): void => void refresh(PRESENCE);
  const channel = new BroadcastChannel(PRESENCE_CHANNEL);
  const timer = setInterval(check, TIMEOUT_CHECK_MS);
  channel.onmessage = check;
  return () => {
    channel.close();
    clearInterval(timer);
  };
}

export async function lock(): Promise<void> {
  await dropUnlock();
  announcePresence();
}

export async function removeFromDevice({ profile }: Person): Promise<void> {
  await deleteProfile(profile);
  announcePresence();
}

export function isStaff({ roles }: Pick<Person, 'roles'>): boolean {
  return roles.includes('librarian') || roles.includes('treasurer');
}

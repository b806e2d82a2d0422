// When the page exchanges her reading with the library. The SDK does the exchange.
import type { BoxName, ReadingOverview } from '@rainforest/client';
import { queryOptions, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { keyring } from '../session/keys/connection.ts';
import type { Keyring } from '../session/keys/keyring.ts';
import { MEMBER, queryClient } from '../session/library/queries.ts';
import { usePresence } from '../session/presence.ts';

/** Starts the key of every query of this device's copy. */
export const READING = [MEMBER, 'reading'];
const SYNC = [MEMBER, 'sync'];
const PAUSE_BETWEEN_SENDS_MS = 2000;

const refreshReading = (): Promise<void> => queryClient.invalidateQueries({ queryKey: READING });

// It never polls: each use of her keys puts off the time at which they lock.
const syncQuery = queryOptions({
  queryKey: SYNC,
  queryFn: async () => {
    await (await keyring()).reading.sync();
    await refreshReading();
    return true;
  },
  refetchOnReconnect: true,
});

/** Syncs when a screen opens, and when she returns to the tab or the connection does. */
export function useSync(): UseQueryResult<boolean> {
  return useQuery({ ...syncQuery, enabled: usePresence().data?.isUnlocked ?? false });
}

export function syncNow(): Promise<boolean> {
  return queryClient.query({ ...syncQuery, retry: false });
}

/** Only while she is unlocked. */
export function useOverview(enabled = true): UseQueryResult<ReadingOverview> {
  return useQuery({
    queryKey: [...READING, 'overview'],
    queryFn: async () => (await keyring()).reading.overview(),
    enabled,
  });
}

const unsent = new Set<BoxName>();
let isSending = false;

async function sendChanges(): Promise<void> {
  isSending = true;
  // A box that changes again meanwhile comes round again.
  for (const box of unsent) {
    unsent.delete(box);
    const sent = keyring().then(({ reading }) => reading.sync({ only: box }));
    // A whole sync tries again, and has the screens say why if it fails too.
    void sent.then(refreshReading, () => queryClient.invalidateQueries({ queryKey: SYNC }));
    await new Promise((resolve) => setTimeout(resolve, PAUSE_BETWEEN_SENDS_MS));
  }
  isSending = false;
}

/** Resolves once the change rests on this device and the screens show it. It is sent afterwards. */
export async function change(
  boxes: BoxName[],
  make: (reading: Keyring['reading']) => Promise<void>,
): Promise<void> {
  await make((await keyring()).reading);
  for (const box of boxes) unsent.add(box);
  if (!isSending) void sendChanges();
  await refreshReading();
}

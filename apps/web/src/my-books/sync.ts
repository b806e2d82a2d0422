// When the page exchanges her reading with the library. The SDK does the exchange.
import type { BoxWrite, ReadingOverview } from '@rainforest/client';
import { queryOptions, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { keyring } from '../session/keys/connection.ts';
import type { Keyring } from '../session/keys/keyring.ts';
import { MEMBER, queryClient } from '../session/library/queries.ts';
import { usePresence } from '../session/presence.ts';

/** Starts the key of every query of this device's copy. */
export const READING = [MEMBER, 'reading'];
const SYNC = [MEMBER, 'sync'];
/** While a book is open. A sync at each turn of the page would show her pace. */
const SEND_EVERY_MS = 3 * 60_000;

let openBooks = 0;
/** Set while changes wait to be sent, with what would send them from a page that is closing. */
let unsent: { parting: BoxWrite[] } | undefined;

const refreshReading = (): Promise<void> => queryClient.invalidateQueries({ queryKey: READING });

// It never polls: each use of her keys puts off the time at which they lock.
const syncQuery = queryOptions({
  queryKey: SYNC,
  queryFn: async () => {
    const sent = unsent;
    await (await keyring()).reading.sync();
    // What she changed meanwhile may have missed it.
    if (unsent === sent) unsent = undefined;
    else if (openBooks > 0) void prepareParting();
    await refreshReading();
    return true;
  },
  refetchOnReconnect: true,
});

/** Syncs when a screen opens, and when she returns to the tab or the connection does. */
export function useSync(): UseQueryResult<boolean> {
  return useQuery({ ...syncQuery, enabled: usePresence().data?.isUnlocked ?? false });
}

function syncNow(): Promise<boolean> {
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

/** The screens say why if it fails. */
function send(): void {
  if (!unsent) return;
  syncNow().then(
    () => {
      // A sync that was under way may have missed the last change.
      if (openBooks === 0) send();
    },
    () => undefined,
  );
}

async function prepareParting(): Promise<void> {
  const waiting = (unsent = { parting: [] as BoxWrite[] });
  waiting.parting = await keyring()
    .then(({ reading }) => reading.partingWrites())
    .catch(() => []);
}

/** A closing tab ends the worker before it could sync, but the browser still sends these, up to 64 KiB in all. */
async function part(): Promise<void> {
  const waiting = unsent;
  if (!waiting || !document.hidden) return;
  const answers = await Promise.allSettled(
    waiting.parting.splice(0).map(({ path, ...init }) => fetch(path, { ...init, keepalive: true })),
  );
  const isSent =
    answers.length > 0 && answers.every((answer) => answer.status === 'fulfilled' && answer.value.ok);
  if (isSent && unsent === waiting) unsent = undefined;
  send();
}

/**
 * Syncs at once, and then sends changes at fixed times, and when she leaves the book or the tab. It starts before the
 * book is fetched, so that no time shows how long that took.
 */
export function useReadingPace(): void {
  useEffect(() => {
    syncNow().catch(() => undefined);
    const onVisibility = (): void => void part();
    const timer = setInterval(send, SEND_EVERY_MS);
    document.addEventListener('visibilitychange', onVisibility);
    openBooks++;
    return () => {
      openBooks--;
      document.removeEventListener('visibilitychange', onVisibility);
      clearInterval(timer);
      send();
    };
  }, []);
}

/** Resolves once the change rests on this device and the screens show it. It is sent afterwards. */
export async function change(make: (reading: Keyring['reading']) => Promise<void>): Promise<void> {
  await make((await keyring()).reading);
  if (openBooks > 0) void prepareParting();
  else {
    unsent = { parting: [] };
    send();
  }
  await refreshReading();
}

import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { usePresence } from '../../session/presence.ts';

async function savePage(): Promise<true> {
  await navigator.serviceWorker.register('/service-worker.js');
  await navigator.serviceWorker.ready;
  return true;
}

/** Succeeds once the page would open with no connection. A visitor with no account is spared the download. */
export function useSavedPage(): UseQueryResult<true> {
  const enabled = Boolean(usePresence().data?.person);
  return useQuery({ queryKey: ['saved-page'], queryFn: savePage, enabled, staleTime: Infinity });
}

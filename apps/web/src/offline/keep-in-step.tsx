import { useEffect } from 'react';
import { queryClient, useLibraryInfo } from '../library/queries.ts';
import { useSync } from '../shelf/sync.ts';
import { useSavedPage } from './use-saved-page.ts';

/** On every screen: saves the page, sends what she did offline, and tries again what failed meanwhile. */
export function KeepInStep(): null {
  const isCutOff = useLibraryInfo().data?.isReachable === false;
  useSavedPage();
  useSync();
  useEffect(() => {
    if (!isCutOff) return undefined;
    return () =>
      void queryClient.refetchQueries({ type: 'active', predicate: ({ state }) => state.status === 'error' });
  }, [isCutOff]);
  return null;
}

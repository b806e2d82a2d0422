import type { CardSubscription, CardTerms } from '@rainforest/client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { keyring } from '../../session/keys/connection.ts';
import { MEMBER } from '../../session/library/queries.ts';
import { reloadStatus } from '../status-cache.ts';

export const CARDS = [MEMBER, 'cards'];

const FRESH_FOR_MS = 60_000;

/** Null while the library takes no cards, or that is not known. */
export function useCardTerms(enabled = true): CardTerms | null {
  async function queryFn(): Promise<CardTerms | null> {
    const terms = await (await keyring()).cards.available();
    // The steward has just recorded whatever she paid without coming back.
    if (terms) await reloadStatus();
    return terms;
  }
  return useQuery({ queryKey: [...CARDS, 'terms'], queryFn, enabled, staleTime: FRESH_FOR_MS }).data ?? null;
}

export function useCardSubscription(isWanted = true): UseQueryResult<CardSubscription | null> {
  return useQuery({
    queryKey: [...CARDS, 'subscription'],
    queryFn: async () => (await keyring()).cards.subscription(),
    enabled: useCardTerms(isWanted) !== null && isWanted,
    staleTime: FRESH_FOR_MS,
  });
}

import type { CardSubscription, CardTerms } from '@rainforest/client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { keyring } from '../../session/keys/connection.ts';
import { MEMBER } from '../../session/library/queries.ts';

export const CARDS = [MEMBER, 'cards'];

const FRESH_FOR_MS = 60_000;

/** Null while the library takes no cards, or that is not known. */
export function useCardTerms(enabled = true): CardTerms | null {
  const queryFn = async (): Promise<CardTerms | null> => (await keyring()).cards.available();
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

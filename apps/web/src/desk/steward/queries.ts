import type { StewardCandidate, StewardInfo, StewardReport } from '@rainforest/client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { library } from '../../session/library/library.ts';
import { DESK, useDeskQuery } from '../queries.ts';

/** Null while none is appointed. */
export function useSteward(): UseQueryResult<StewardInfo | null> {
  return useDeskQuery(['steward'], (desk) => desk.steward.info());
}

/** What its process says of itself. Only for where one is appointed. */
export function useStewardReport(): UseQueryResult<StewardReport> {
  return useDeskQuery(['steward', 'report'], (desk) => desk.cards.report());
}

/** The steward that this server runs, or null if it runs none. */
export function useCandidate(): UseQueryResult<StewardCandidate | null> {
  return useQuery({
    queryKey: [...DESK, 'steward', 'candidate'],
    queryFn: () => library().stewardCandidate(),
  });
}

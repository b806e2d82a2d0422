import type { Book } from '@rainforest/client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { keyring } from '../../session/keys/connection.ts';
import { MEMBER, queryClient } from '../../session/library/queries.ts';

const KEPT = [MEMBER, 'kept'];

/** Only while she is unlocked. */
export function useKept(): UseQueryResult<Book[]> {
  return useQuery({ queryKey: KEPT, queryFn: async () => (await keyring()).reading.kept() });
}

export function refreshKept(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: KEPT });
}

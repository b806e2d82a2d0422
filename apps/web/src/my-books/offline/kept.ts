import type { KeptBook } from '@rainforest/client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { keyring } from '../../session/keys/connection.ts';
import { MEMBER, queryClient } from '../../session/library/queries.ts';

/** Starts the key of every query that depends on which books the device holds. */
export const KEPT = [MEMBER, 'kept'];

/** Only while she is unlocked. */
export function useKept(): UseQueryResult<KeptBook[]> {
  return useQuery({ queryKey: [...KEPT, 'list'], queryFn: async () => (await keyring()).reading.kept() });
}

export function refreshKept(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: KEPT });
}

export async function discard(fileIds: string[]): Promise<void> {
  const { reading } = await keyring();
  await Promise.all(fileIds.map((id) => reading.discard(id))).finally(refreshKept);
}

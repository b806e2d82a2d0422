import type { Book, Facts } from '@rainforest/client';
import { hasCode } from '@rainforest/protocol/errors';
import { type keepPreviousData, QueryClient, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { type Catalogue, lookUp, useIsAtDesk } from './catalogue.ts';
import { library } from './library.ts';
import { infoOrRemembered, type KnownLibrary } from './remembered.ts';

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // A library on this machine answers even when the browser believes itself offline.
      networkMode: 'always',
      retry: (failures, error) => failures < 1 && hasCode(error, 'UNAVAILABLE'),
      retryDelay: 500,
    },
    // What was typed, a passphrase above all, leaves the cache with its form.
    mutations: { networkMode: 'always', gcTime: 0 },
  },
});

/** The first part of a query's key. All that is under `MEMBER` is dropped on locking. */
export const INFO = 'info';
export const BOOKS = 'books';
export const MEMBER = 'member';

export async function refresh(...groups: string[]): Promise<void> {
  await Promise.all(groups.map((group) => queryClient.invalidateQueries({ queryKey: [group] })));
}

/** Asks again for whatever a screen failed to get. */
export function retryFailed(): void {
  void queryClient.refetchQueries({ type: 'active', predicate: ({ state }) => state.status === 'error' });
}

export function useLibraryInfo(): UseQueryResult<KnownLibrary> {
  return useQuery({
    queryKey: [INFO],
    queryFn: infoOrRemembered,
    staleTime: 30_000,
    refetchOnReconnect: 'always',
    refetchInterval: ({ state }) => (state.data?.isReachable === false ? 5000 : false),
    retryOnMount: false,
  });
}

export function useFacts(): Facts | undefined {
  return useLibraryInfo().data?.facts ?? undefined;
}

export function useLastBackup(): UseQueryResult<string | null> {
  return useQuery({ queryKey: ['last-backup'], queryFn: () => library().lastBackupAt() });
}

export function useLookup<Answer>(
  key: unknown[],
  read: (catalogue: Catalogue) => Promise<Answer>,
  options: { staleTime?: number; placeholderData?: typeof keepPreviousData } = {},
): UseQueryResult<Answer> {
  const isAtDesk = useIsAtDesk();
  return useQuery({
    ...options,
    queryKey: [BOOKS, { isAtDesk }, ...key],
    queryFn: () => lookUp(read, isAtDesk),
  });
}

export function useBook(id: string): UseQueryResult<Book> {
  return useLookup(['one', id], (catalogue) => catalogue.book(id), { staleTime: 60_000 });
}

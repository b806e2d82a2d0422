import type { ByteSource } from '@rainforest/protocol/bytes';
import { buffered } from '@rainforest/protocol/stored';
import { useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import { keyring } from '../../session/keys/connection.ts';
import { MEMBER, queryClient } from '../../session/library/queries.ts';

type Read = ByteSource['read'];

/** One opening of a book. Another `visit` opens it afresh. */
export interface Opening {
  id: string;
  visit: string;
}

/** Long enough for a click to lead to the reading screen. */
const HEAD_START_MS = 2000;

const headStartQuery = (id: string) =>
  ({
    queryKey: [MEMBER, 'head-start', id],
    async queryFn(): Promise<Read> {
      const book = await (await keyring()).openBook(id);
      return (offset, length) => book.read(offset, length);
    },
    staleTime: HEAD_START_MS,
    gcTime: HEAD_START_MS,
    retry: false,
  }) satisfies UseQueryOptions<Read>;

const openingQuery = ({ id, visit }: Opening) =>
  ({
    queryKey: [MEMBER, 'source', visit],
    queryFn: () =>
      queryClient.query(headStartQuery(id)).finally(() => {
        queryClient.removeQueries(headStartQuery(id));
      }),
    // Not 'static': a payment or a connection that returns must be able to try a refused opening again.
    staleTime: Infinity,
    refetchOnWindowFocus: false,
    gcTime: 0,
  }) satisfies UseQueryOptions<Read>;

/** For the click that leads to a book: her keys get to work while the screen changes. That screen reports a failure. */
export function startOpening(id: string): void {
  queryClient.query(headStartQuery(id)).catch(() => undefined);
}

/** Has her keys open the book. Its error says why they cannot. */
export function useOpening(opening: Opening): UseQueryResult<Read> {
  return useQuery(openingQuery(opening));
}

/** Its reads wait for the opening, so the reader can get ready while the keys are at work. */
export function sourceOf(opening: Opening, size: number): ByteSource {
  let opened: Promise<Read> | undefined;
  return buffered({
    size,
    read: async (offset, length) =>
      (await (opened ??= queryClient.query(openingQuery(opening))))(offset, length),
  });
}

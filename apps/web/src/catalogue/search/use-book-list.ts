import type { BookPage } from '@rainforest/client';
import {
  type InfiniteData,
  keepPreviousData,
  useInfiniteQuery,
  type UseInfiniteQueryResult,
} from '@tanstack/react-query';
import { library } from '../../session/library/library.ts';
import { BOOKS } from '../../session/library/queries.ts';
import type { View } from './address.ts';

export type BookList = UseInfiniteQueryResult<InfiniteData<BookPage>>;

/** While another view loads, the last one stays. */
export function useBookList(view: View, pageSize: number): BookList {
  return useInfiniteQuery({
    queryKey: [BOOKS, 'list', view, pageSize],
    queryFn: ({ pageParam }) => library().books({ ...view, first: pageSize, after: pageParam }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next,
    placeholderData: keepPreviousData,
    staleTime: 10_000,
  });
}

// Every list that the catalogue's screens ask the library for.
import type {
  Book,
  BookFacet,
  BookFilter,
  BookList,
  BookPage,
  BookQuery,
  FacetPage,
} from '@rainforest/client';
import {
  type InfiniteData,
  keepPreviousData,
  skipToken,
  useInfiniteQuery,
  type UseInfiniteQueryResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { library } from '../session/library/library.ts';
import { BOOKS, MEMBER, useLibraryInfo } from '../session/library/queries.ts';

export type PagedList = UseInfiniteQueryResult<InfiniteData<BookPage>>;

const LONGEST_PAGE = 200;
const BOOKS_FOLLOWED = 24;

/** While another list loads, the last one stays. */
const PAGED = {
  initialPageParam: undefined as string | undefined,
  placeholderData: keepPreviousData,
  staleTime: 10_000,
};

export function useBookList(query: BookQuery, pageSize: number): PagedList {
  return useInfiniteQuery({
    ...PAGED,
    queryKey: [BOOKS, 'list', query, pageSize],
    queryFn: ({ pageParam }) => library().books({ ...query, first: pageSize, after: pageParam }),
    getNextPageParam: (page) => page.next,
  });
}

/** The values of one filter that the other filters leave, from A to Z. */
export function useFacetValues(
  facet: BookFacet,
  filter: BookFilter,
  matching = '',
): UseInfiniteQueryResult<InfiniteData<FacetPage>> {
  const query = { ...filter, facet, matching, first: facet === 'LANGUAGE' ? LONGEST_PAGE : 50 };
  return useInfiniteQuery({
    ...PAGED,
    queryKey: [BOOKS, 'values', query],
    queryFn: ({ pageParam }) => library().facetValues({ ...query, after: pageParam }),
    getNextPageParam: (page) => page.next,
  });
}

export function useNewest(first: number): UseQueryResult<BookPage> {
  return useQuery({ queryKey: [BOOKS, 'newest', first], queryFn: () => library().books({ first }) });
}

export function useFreeBooks(first: number): UseQueryResult<BookPage> {
  return useQuery({
    queryKey: [BOOKS, 'free', first],
    queryFn: () => library().books({ free: true, first }),
  });
}

export function useLists(): UseQueryResult<BookList[]> {
  return useQuery({ queryKey: [BOOKS, 'lists'], queryFn: () => library().lists() });
}

/** While other ids load, the last books stay. */
export function useBooksById(ids: string[]): UseQueryResult<Book[]> {
  return useQuery({
    queryKey: [BOOKS, 'ids', ids],
    queryFn: () => library().booksById(ids),
    placeholderData: keepPreviousData,
  });
}

export function useNewestBy(author: string, first: number): UseQueryResult<BookPage> {
  return useQuery({
    queryKey: [BOOKS, 'by', author, first],
    queryFn: () => library().books({ author, first }),
    staleTime: 60_000,
  });
}

async function wholeSeries(series: string): Promise<Book[]> {
  const books: Book[] = [];
  let after: string | undefined;
  do {
    const page = await library().books({ series, sort: 'SERIES', first: LONGEST_PAGE, after });
    books.push(...page.books);
    after = page.next ?? undefined;
  } while (after);
  return books;
}

/** In order. It is empty until it is known, and for a book of no series. */
export function useSeriesOf({ series }: Book): Book[] {
  const { data = [] } = useQuery({
    queryKey: [BOOKS, 'series', series],
    queryFn: series ? () => wholeSeries(series) : skipToken,
    staleTime: 60_000,
    refetchOnWindowFocus: false,
  });
  return data;
}

/**
 * The series of the books that she has opened lately, given with the latest first. It asks about finished and
 * unfinished books alike, in the order of their ids, so the server learns no more than it did when she opened them.
 */
export function useSeriesOfOpened(opened: { id: string }[]): Book[][] {
  const isReachable = useLibraryInfo().data?.isReachable ?? false;
  const ids = opened
    .slice(0, BOOKS_FOLLOWED)
    .map(({ id }) => id)
    .sort();
  const { data = [] } = useQuery({
    queryKey: [MEMBER, 'series', ids],
    async queryFn() {
      const names = (await library().booksById(ids)).flatMap(({ series }) => series ?? []);
      return Promise.all([...new Set(names)].map(wholeSeries));
    },
    enabled: isReachable && ids.length > 0,
    staleTime: 60_000,
  });
  return data;
}

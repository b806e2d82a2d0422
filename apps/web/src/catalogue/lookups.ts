// Every list that the catalogue's screens look up.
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
  useInfiniteQuery,
  type UseInfiniteQueryResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { type Catalogue, lookUp, useIsAtDesk } from '../session/library/catalogue.ts';
import { BOOKS, useLookup } from '../session/library/queries.ts';

export type PagedList = UseInfiniteQueryResult<InfiniteData<BookPage>>;

const LONGEST_PAGE = 200;
const BOOKS_FOLLOWED = 24;

/** While another list loads, the last one stays. */
function usePages<Page extends { next: string | null }>(
  key: unknown[],
  read: (catalogue: Catalogue, after?: string) => Promise<Page>,
): UseInfiniteQueryResult<InfiniteData<Page>> {
  const isAtDesk = useIsAtDesk();
  return useInfiniteQuery({
    queryKey: [BOOKS, { isAtDesk }, ...key],
    queryFn: ({ pageParam }) => lookUp((catalogue) => read(catalogue, pageParam), isAtDesk),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next,
    placeholderData: keepPreviousData,
    staleTime: 10_000,
  });
}

export function useBookList(query: BookQuery, first: number): PagedList {
  return usePages(['list', query, first], (catalogue, after) => catalogue.books({ ...query, first, after }));
}

/** The values of one filter that the other filters leave, from A to Z. */
export function useFacetValues(
  facet: BookFacet,
  filter: BookFilter,
  matching = '',
): UseInfiniteQueryResult<InfiniteData<FacetPage>> {
  const query = { ...filter, facet, matching, first: facet === 'LANGUAGE' ? LONGEST_PAGE : 50 };
  return usePages(['values', query], (catalogue, after) => catalogue.facetValues({ ...query, after }));
}

export function useNewest(first: number): UseQueryResult<BookPage> {
  return useLookup(['newest', first], (catalogue) => catalogue.books({ first }));
}

export function useNewestBy(author: string, first: number): UseQueryResult<BookPage> {
  return useLookup(['by', author, first], (catalogue) => catalogue.books({ author, first }), {
    staleTime: 60_000,
  });
}

export function useFreeBooks(first: number): UseQueryResult<BookPage> {
  return useLookup(['free', first], (catalogue) => catalogue.books({ free: true, first }));
}

export function useLists(): UseQueryResult<BookList[]> {
  return useLookup(['lists'], (catalogue) => catalogue.lists());
}

/** While other ids load, the last books stay. */
export function useBooksById(ids: string[]): UseQueryResult<Book[]> {
  return useLookup(['ids', ids], (catalogue) => catalogue.booksById(ids), {
    placeholderData: keepPreviousData,
  });
}

async function wholeSeries(catalogue: Catalogue, series: string): Promise<Book[]> {
  const books: Book[] = [];
  let after: string | undefined;
  do {
    const page = await catalogue.books({ series, sort: 'SERIES', first: LONGEST_PAGE, after });
    books.push(...page.books);
    after = page.next ?? undefined;
  } while (after);
  return books;
}

/** In order. It is empty until it is known, and for a book of no series. */
export function useSeriesOf({ series }: Book): Book[] {
  const read = async (catalogue: Catalogue): Promise<Book[]> =>
    series ? wholeSeries(catalogue, series) : [];
  return useLookup(['series', series], read, { staleTime: 60_000 }).data ?? [];
}

/** The series of the books that she has opened lately, given with the latest first. */
export function useSeriesOfOpened(opened: { id: string }[]): Book[][] {
  const ids = opened.slice(0, BOOKS_FOLLOWED).map(({ id }) => id);
  async function read(catalogue: Catalogue): Promise<Book[][]> {
    const names = (await catalogue.booksById(ids)).flatMap(({ series }) => series ?? []);
    return Promise.all([...new Set(names)].map((name) => wholeSeries(catalogue, name)));
  }
  return useLookup(['series of', ids], read, { placeholderData: keepPreviousData }).data ?? [];
}

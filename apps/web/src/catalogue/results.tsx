import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { LibraryBig, Plus, SearchX } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { BookGrid, BookGridPlaceholder } from '../books/book-grid.tsx';
import { count } from '../library/format.ts';
import { library } from '../library/library.ts';
import { BOOKS } from '../library/queries.ts';
import { usePresence } from '../people/presence.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { Failed } from '../ui/loaded.tsx';
import { Loading, Spinner } from '../ui/spinner.tsx';
import styles from './results.module.css';

const PAGE_SIZE = 48;

export function Results({ search, onClear }: { search: string; onClear: () => void }): ReactNode {
  const {
    data,
    error,
    hasNextPage,
    isFetching,
    isFetchNextPageError,
    isPlaceholderData,
    fetchNextPage,
    refetch,
  } = useInfiniteQuery({
    queryKey: [BOOKS, 'list', search],
    queryFn: ({ pageParam }) => library().books({ search, first: PAGE_SIZE, after: pageParam }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next,
    placeholderData: keepPreviousData,
    staleTime: 10_000,
  });

  if (!data) return error ? <Failed error={error} onRetry={() => refetch()} /> : <BookGridPlaceholder />;

  const total = data.pages[0]?.totalCount ?? 0;
  if (total === 0 && isPlaceholderData) return <BookGridPlaceholder />;
  if (total === 0) return search ? <NoMatch search={search} onClear={onClear} /> : <NoBooks />;
  return (
    <>
      <div className={styles.heading}>
        <h2>{search ? 'Search results' : 'All books'}</h2>
        <p role="status">{isPlaceholderData ? <Spinner /> : count(total, 'book')}</p>
      </div>
      <BookGrid books={data.pages.flatMap((page) => page.books)} />
      {hasNextPage &&
        (isFetchNextPageError && !isFetching ? (
          <Failed error={error} onRetry={() => fetchNextPage()} />
        ) : (
          <MoreOnScroll isPaused={isFetching} onNear={fetchNextPage} />
        ))}
    </>
  );
}

function MoreOnScroll({ isPaused, onNear }: { isPaused: boolean; onNear: () => unknown }): ReactNode {
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isPaused || !end.current) return;
    const observer = new IntersectionObserver(
      (entries) => {
        if (entries.some((entry) => entry.isIntersecting)) onNear();
      },
      { rootMargin: '800px' },
    );
    observer.observe(end.current);
    return () => {
      observer.disconnect();
    };
  }, [isPaused, onNear]);
  return (
    <div ref={end}>
      <Loading>Fetching more books…</Loading>
    </div>
  );
}

function NoMatch({ search, onClear }: { search: string; onClear: () => void }): ReactNode {
  return (
    <EmptyState
      icon={SearchX}
      title="No book matches"
      actions={<Button onPress={onClear}>Show all books</Button>}
    >
      Nothing was found for “<bdi>{search}</bdi>”. Try fewer words, or the author’s surname.
    </EmptyState>
  );
}

function NoBooks(): ReactNode {
  const isLibrarian = usePresence().data?.person?.roles.includes('librarian');
  return (
    <EmptyState
      icon={LibraryBig}
      title="No books yet"
      actions={
        isLibrarian && (
          <ButtonLink href="/desk/books/" variant="primary" icon={Plus}>
            Add books
          </ButtonLink>
        )
      }
    >
      {isLibrarian
        ? 'The books that you add appear here, for anyone to browse.'
        : 'The librarian has not added any. Come back soon.'}
    </EmptyState>
  );
}

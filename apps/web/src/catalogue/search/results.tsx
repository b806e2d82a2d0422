import { LibraryBig, Plus, SearchX, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { count } from '../../session/library/format.ts';
import { usePresence } from '../../session/presence.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Failed } from '../../ui/loaded.tsx';
import { Loading, Spinner } from '../../ui/spinner.tsx';
import { BookGrid, BookGridPlaceholder } from '../books/book-grid.tsx';
import { changeView, NO_FILTERS, type View } from './address.ts';
import { Filters } from './filters.tsx';
import { type BookList, useBookList } from './use-book-list.ts';
import styles from './results.module.css';

const PAGE_SIZE = 48;

export function Results({ view }: { view: View }): ReactNode {
  const list = useBookList(view, PAGE_SIZE);
  const total = list.data?.pages[0]?.totalCount;
  const isFiltered = Boolean(view.author || view.subject || view.language);
  const isNarrowed = isFiltered || view.search !== '';
  if (total === 0 && !isNarrowed && !list.isPlaceholderData) return <NoBooks />;
  return (
    <>
      <Filters view={view} />
      <div className={styles.heading}>
        <h2>{view.search ? 'Search results' : isFiltered ? 'Matching books' : 'All books'}</h2>
        <p role="status">
          {list.isPlaceholderData ? <Spinner /> : total !== undefined && count(total, 'book')}
        </p>
        {isFiltered && (
          <Button
            variant="quiet"
            icon={X}
            onPress={() => {
              changeView(NO_FILTERS);
            }}
          >
            Clear filters
          </Button>
        )}
      </div>
      {total === 0 && !list.isPlaceholderData ? (
        <NoMatch search={view.search} isFiltered={isFiltered} />
      ) : (
        <Books list={list} />
      )}
    </>
  );
}

function Books({ list }: { list: BookList }): ReactNode {
  const { data, error, hasNextPage, isFetching, isFetchNextPageError, fetchNextPage, refetch } = list;
  if (!data?.pages[0]?.totalCount) {
    return error ? <Failed error={error} onRetry={() => refetch()} /> : <BookGridPlaceholder />;
  }
  return (
    <>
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

function NoMatch({ search, isFiltered }: { search: string; isFiltered: boolean }): ReactNode {
  const showAll = (): void => {
    changeView({ ...NO_FILTERS, search: '' });
  };
  return (
    <EmptyState
      icon={SearchX}
      title="No book matches"
      actions={<Button onPress={showAll}>Show all books</Button>}
    >
      {isFiltered ? (
        'Nothing was found with these filters. Try clearing one.'
      ) : (
        <>
          Nothing was found for “<bdi>{search}</bdi>”. Try fewer words, or the author’s surname.
        </>
      )}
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

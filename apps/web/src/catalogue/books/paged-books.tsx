import type { Book } from '@rainforest/client';
import { type ReactNode, useEffect, useRef } from 'react';
import { Failed } from '../../ui/loaded.tsx';
import { Loading } from '../../ui/spinner.tsx';
import type { PagedList } from '../lookups.ts';
import { BookGridPlaceholder } from './book-grid.tsx';
import { useRow } from './use-row.ts';

export const PAGE_SIZE = 48;

/** Gives `children` the books that have come, and fetches more as she scrolls. */
export function PagedBooks({
  list,
  children,
}: {
  list: PagedList;
  children: (books: Book[]) => ReactNode;
}): ReactNode {
  const { data, error, hasNextPage, isFetching, isFetchNextPageError, fetchNextPage, refetch } = list;
  useRow(list);
  if (!data?.pages[0]?.totalCount) {
    return error ? <Failed error={error} onRetry={() => refetch()} /> : <BookGridPlaceholder />;
  }
  return (
    <>
      {children(data.pages.flatMap((page) => page.books))}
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

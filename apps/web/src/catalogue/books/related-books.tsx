import type { Book } from '@rainforest/client';
import type { ReactNode } from 'react';
import { Stack } from '../../ui/layout.tsx';
import { useNewestBy, useSeriesOf } from '../lookups.ts';
import { BookGrid } from './book-grid.tsx';

const SHOWN = 6;

/** Its neighbours in its series, and then what else its author wrote. */
export function RelatedBooks({ book }: { book: Book }): ReactNode {
  const series = useSeriesOf(book);
  const others = series.filter(({ id }) => id !== book.id);
  const before = series.findIndex(({ id }) => id === book.id) - 1;
  const start = Math.max(0, Math.min(before, others.length - SHOWN));
  return (
    <>
      <More books={others.slice(start, start + SHOWN)} isOneSeries>
        More in <bdi>{book.series}</bdi>
      </More>
      {book.creators[0] && <MoreByAuthor author={book.creators[0]} except={[book, ...series]} />}
    </>
  );
}

function MoreByAuthor({ author, except }: { author: string; except: Book[] }): ReactNode {
  const books = useNewestBy(author, SHOWN + 1).data?.books ?? [];
  return (
    <More books={books.filter((book) => !except.some(({ id }) => id === book.id)).slice(0, SHOWN)}>
      More by <bdi>{author}</bdi>
    </More>
  );
}

/** Shows nothing unless there is more. */
function More({
  children,
  ...grid
}: {
  books: Book[];
  isOneSeries?: boolean;
  children: ReactNode;
}): ReactNode {
  if (grid.books.length === 0) return null;
  return (
    <Stack>
      <h2>{children}</h2>
      <BookGrid {...grid} />
    </Stack>
  );
}

import type { Book } from '@rainforest/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { library } from '../../session/library/library.ts';
import { BOOKS } from '../../session/library/queries.ts';
import { Stack } from '../../ui/layout.tsx';
import { BookGrid } from './book-grid.tsx';

const SHOWN = 6;

/** Shows nothing unless there is more. */
export function MoreByAuthor({ book, author }: { book: Book; author: string }): ReactNode {
  const { data } = useQuery({
    queryKey: [BOOKS, 'by', author],
    queryFn: () => library().books({ author, first: SHOWN + 1 }),
    staleTime: 60_000,
  });
  const others = data?.books.filter(({ id }) => id !== book.id).slice(0, SHOWN);
  if (!others?.length) return null;
  return (
    <Stack>
      <h2>
        More by <bdi>{author}</bdi>
      </h2>
      <BookGrid books={others} />
    </Stack>
  );
}

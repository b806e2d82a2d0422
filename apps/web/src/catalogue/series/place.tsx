import type { Book } from '@rainforest/client';
import type { ReactNode } from 'react';

/** "Book 2.5 of Earthsea". `children` stand for the series' name. */
export function PlaceInSeries({ book, children }: { book: Book; children?: ReactNode }): ReactNode {
  return (
    <>
      {book.seriesIndex === null ? 'Part' : `Book ${book.seriesIndex}`} of{' '}
      {children ?? <bdi>{book.series}</bdi>}
    </>
  );
}

import type { Book } from '@rainforest/client';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { PlaceInSeries } from '../series/place.tsx';
import { Cover } from './cover.tsx';
import { bookLink } from './links.ts';
import styles from './book-grid.module.css';

/** `isOneSeries` leaves out the series' name, which then stands above the grid. */
export function BookGrid({ books, isOneSeries }: { books: Book[]; isOneSeries?: boolean }): ReactNode {
  return (
    <ul className={styles.grid}>
      {books.map((book) => (
        <li key={book.id}>
          <Link href={bookLink(book.id)} prefetch={false} className={styles.book}>
            <Cover book={book} />
            <span dir="auto" className={styles.title}>
              {book.title}
            </span>
            <span dir="auto" className={styles.author}>
              {book.creators.join(', ')}
            </span>
            {book.series && (
              <span className={styles.series}>
                {isOneSeries ? (
                  book.seriesIndex !== null && `Book ${book.seriesIndex}`
                ) : (
                  <PlaceInSeries book={book} />
                )}
              </span>
            )}
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function BookGridPlaceholder(): ReactNode {
  return (
    <div role="status" aria-label="Loading the books" className={styles.grid}>
      {Array.from({ length: 12 }, (_, index) => (
        <div key={index} className={styles.placeholder} />
      ))}
    </div>
  );
}

import type { Book } from '@rainforest/client';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Cover } from './cover.tsx';
import { bookLink } from './links.ts';
import styles from './book-grid.module.css';

export function BookGrid({ books }: { books: Book[] }): ReactNode {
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

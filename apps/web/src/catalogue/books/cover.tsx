import type { BookSummary } from '@rainforest/client';
import { type ReactNode, useState } from 'react';
import { classNames } from '../../ui/class-names.ts';
import styles from './cover.module.css';

const CLOTHS = [styles.moss, styles.river, styles.clay, styles.orchid, styles.ochre, styles.night];

/** Only a picture: the title always stands beside it as text. */
export function Cover({ book }: { book: BookSummary }): ReactNode {
  const [isBroken, setBroken] = useState(false);
  return (
    <div aria-hidden className={styles.frame}>
      {book.coverUrl && !isBroken ? (
        <img
          src={book.coverUrl}
          alt=""
          loading="lazy"
          decoding="async"
          className={styles.picture}
          onError={() => {
            setBroken(true);
          }}
        />
      ) : (
        <ClothCover book={book} />
      )}
    </div>
  );
}

/** For a book with no picture. The title picks the colour, so it is the same everywhere. */
function ClothCover({ book }: { book: BookSummary }): ReactNode {
  const hash = new TextEncoder().encode(book.title).reduce((total, byte) => (31 * total + byte) % 9973, 0);
  return (
    <div dir="auto" className={classNames(styles.cloth, CLOTHS[hash % CLOTHS.length])}>
      <span className={styles.title}>{book.title}</span>
      <span className={styles.author}>{book.creators[0]}</span>
    </div>
  );
}

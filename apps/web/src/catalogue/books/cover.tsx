import type { BookSummary } from '@rainforest/client';
import { type ReactNode, useState } from 'react';
import { classNames } from '../../ui/class-names.ts';
import styles from './cover.module.css';

const CLOTHS = [styles.moss, styles.river, styles.clay, styles.orchid, styles.ochre, styles.night];

interface CoverProps {
  book: BookSummary;
  /** Loads the cover itself, which may be of 8 MiB, in place of its thumbnail. */
  isFullSize?: boolean;
}

/** Only a picture: the title always stands beside it as text. */
export function Cover({ book, isFullSize }: CoverProps): ReactNode {
  const [brokenUrl, setBrokenUrl] = useState<string>();
  // The summaries that a member's devices keep hold only the cover's address.
  const url = book.coverUrl && (isFullSize ? book.coverUrl : `${book.coverUrl}/thumbnail`);
  return (
    <div aria-hidden className={styles.frame}>
      {url && url !== brokenUrl ? (
        <img
          src={url}
          alt=""
          loading="lazy"
          decoding="async"
          className={styles.picture}
          onError={() => {
            setBrokenUrl(url);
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

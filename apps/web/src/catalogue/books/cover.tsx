import type { BookSummary } from '@rainforest/client';
import { thumbnailUrlOf } from '@rainforest/protocol/book';
import { skipToken, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { keyring } from '../../session/keys/connection.ts';
import { useIsAtDesk } from '../../session/library/catalogue.ts';
import { BOOKS } from '../../session/library/queries.ts';
import { usePresence } from '../../session/presence.ts';
import { classNames } from '../../ui/class-names.ts';
import styles from './cover.module.css';

const CLOTHS = [styles.moss, styles.river, styles.clay, styles.orchid, styles.ochre, styles.night];

interface CoverProps {
  book: BookSummary;
  /** Where the server is asked, loads the cover itself, which may be of 8 MiB, in place of its thumbnail. */
  isFullSize?: boolean;
}

/** Null if there is none, and undefined until that is known. A member's comes from the packs on her device. */
function usePicture({ book: { coverUrl }, isFullSize }: CoverProps): string | null | undefined {
  const [person, isAtDesk] = [usePresence().data?.person, useIsAtDesk()];
  const asksServer = isAtDesk || person === null;
  const packed = useQuery({
    queryKey: [BOOKS, { isAtDesk }, 'thumbnail', coverUrl],
    queryFn:
      coverUrl && person && !asksServer
        ? async () => (await keyring()).catalogue.thumbnail(coverUrl)
        : skipToken,
    staleTime: ({ state }) => (state.data ? 'static' : 0),
  });
  if (!coverUrl) return null;
  if (asksServer) return isFullSize ? coverUrl : thumbnailUrlOf(coverUrl);
  return packed.isError ? null : packed.data;
}

/** Only a picture: the title always stands beside it as text. */
export function Cover(props: CoverProps): ReactNode {
  const [brokenUrl, setBrokenUrl] = useState<string>();
  const url = usePicture(props);
  return (
    <div aria-hidden className={classNames(styles.frame, url === undefined && styles.awaited)}>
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
        <ClothCover book={props.book} />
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

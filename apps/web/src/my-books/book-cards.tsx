import type { BookInProgress, BookSummary } from '@rainforest/client';
import { useMutation } from '@tanstack/react-query';
import { X } from 'lucide-react';
import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { Cover } from '../catalogue/books/cover.tsx';
import { bookLink } from '../catalogue/books/links.ts';
import { formatDate } from '../session/library/format.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { type Card, formatOf } from './titles.ts';
import styles from './book-cards.module.css';

interface BookCardsProps<Item> {
  books: Item[];
  linkTo: (book: Item) => string;
  detail?: (book: Item) => ReactNode;
  removal?: {
    label: (title: string) => string;
    /** If there is one, she must confirm. */
    warning?: string;
    remove: (book: Item) => Promise<void>;
  };
}

export const pageOf = ({ id }: BookSummary): string => bookLink(id);

export function BookCards<Item extends BookSummary>({
  books,
  linkTo,
  detail,
  removal,
}: BookCardsProps<Item>): ReactNode {
  const [doubted, setDoubted] = useState<Item>();
  const close = (): void => {
    setDoubted(undefined);
  };
  const remove = useMutation({ mutationFn: removal?.remove, onMutate: close });
  return (
    <>
      <ul className={styles.cards}>
        {books.map((book) => (
          <li key={book.id} className={styles.card}>
            <Link href={linkTo(book)} prefetch={false}>
              <Cover book={book} />
              <div className={styles.text}>
                <bdi className={styles.title}>{book.title}</bdi>
                <bdi className={styles.author}>{book.creators.join(', ')}</bdi>
                {detail && <div className={styles.detail}>{detail(book)}</div>}
              </div>
            </Link>
            {removal && (
              <IconButton
                icon={X}
                label={removal.label(book.title)}
                className={styles.remove}
                onPress={() => {
                  (removal.warning ? setDoubted : remove.mutate)(book);
                }}
              />
            )}
          </li>
        ))}
      </ul>
      {doubted && removal && (
        <Dialog
          title={`${removal.label(doubted.title)}?`}
          onClose={close}
          actions={
            <>
              <Button onPress={close}>Cancel</Button>
              <Button
                variant="danger"
                onPress={() => {
                  remove.mutate(doubted);
                }}
              >
                Remove
              </Button>
            </>
          }
        >
          <p>{removal.warning}</p>
        </Dialog>
      )}
      <ErrorNotice error={remove.error} />
    </>
  );
}

export const isFinished = ({ entries: [latest] }: Card<BookInProgress>): boolean =>
  latest.finishedAt !== undefined;

export function progressOf({ book, entries: [latest] }: Card<BookInProgress>): ReactNode {
  const { progress, readAt } = latest;
  const percent = `${Math.round(100 * progress)}%`;
  return (
    <>
      <span aria-hidden className={styles.track}>
        <span style={{ width: percent }} />
      </span>
      {[percent, formatOf(book, latest), formatDate(readAt)].filter(Boolean).join(' · ')}
    </>
  );
}

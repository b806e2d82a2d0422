'use client';

import { formatAmount } from '@rainforest/client/billing/money';
import type { Book } from '@rainforest/client/types';
import { ArrowLeft, BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDate, formatList, formatSize } from '../library/format.ts';
import { useFacts } from '../library/queries.ts';
import { useWarmKeyring } from '../keys/use-warm-keyring.ts';
import { usePresence } from '../people/presence.ts';
import { ShelfButtons } from '../shelf/shelf-buttons.tsx';
import { Column, Title } from '../shell/page.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { Badge, FactList, Hint, Row, Stack } from '../ui/layout.tsx';
import styles from './book-screen.module.css';
import { Cover } from './cover.tsx';
import { LinkedBook } from './linked-book.tsx';
import { readLink } from './links.ts';

export function BookScreen(): ReactNode {
  return <LinkedBook>{(book) => <BookDetails book={book} />}</LinkedBook>;
}

function BookDetails({ book }: { book: Book }): ReactNode {
  return (
    <Column>
      <Title>{book.title}</Title>
      <ButtonLink href="/catalogue/" variant="quiet" icon={ArrowLeft} className={styles.back}>
        All books
      </ButtonLink>
      <article className={styles.book}>
        <div className={styles.cover}>
          <Cover book={book} />
        </div>
        <Stack>
          <header className={styles.heading}>
            <h1>
              <bdi>{book.title}</bdi>
            </h1>
            {book.creators.length > 0 && <p>{formatList(book.creators)}</p>}
          </header>
          <WayIn book={book} />
          {book.description && (
            <p dir="auto" className={styles.description}>
              {book.description}
            </p>
          )}
          {book.subjects.length > 0 && (
            <Row className={styles.subjects}>
              {[...new Set(book.subjects)].map((subject) => (
                <Badge key={subject}>{subject}</Badge>
              ))}
            </Row>
          )}
          <FactList
            facts={{
              Published: book.published?.slice(0, 4),
              Language: book.language && languageName(book.language),
              ISBN: book.isbn,
              Format: `${book.format}, ${formatSize(book.size)}`,
              Added: formatDate(book.addedAt),
            }}
          />
        </Stack>
      </article>
    </Column>
  );
}

function WayIn({ book }: { book: Book }): ReactNode {
  const presence = usePresence().data;
  const facts = useFacts();
  const isStranger = presence?.person === null;
  useWarmKeyring(Boolean(presence?.person));
  return (
    <Row className={styles.wayIn}>
      <ButtonLink href={isStranger ? '/join/' : readLink(book.id)} variant="primary" icon={BookOpen}>
        {isStranger ? 'Join to read' : 'Read'}
      </ButtonLink>
      <ShelfButtons book={book} />
      {isStranger && facts && (
        <Hint>Every book here, for {formatAmount(facts.price, facts.currency)} a month.</Hint>
      )}
    </Row>
  );
}

function languageName(tag: string): string {
  try {
    return new Intl.DisplayNames('en', { type: 'language' }).of(tag) ?? tag;
  } catch {
    // A book may give any text as its language.
    return tag;
  }
}

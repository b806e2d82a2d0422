'use client';

import type { Book } from '@rainforest/client';
import { formatAmount } from '@rainforest/client/keyless';
import { creditsOf } from '@rainforest/protocol/book';
import { ArrowLeft, Pencil } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { formatDate, formatPublished, formatSize } from '../../session/library/format.ts';
import { useFacts } from '../../session/library/queries.ts';
import { usePresence } from '../../session/presence.ts';
import { Column, Title } from '../../shell/page.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { Badge, FactList, Hint, Row, Stack } from '../../ui/layout.tsx';
import { catalogueLink, lastCatalogueLink } from '../search/address.ts';
import { PlaceInSeries } from '../series/place.tsx';
import { Cover } from './cover.tsx';
import { languageName, primaryLanguage } from './languages.ts';
import { LinkedBook } from './linked-book.tsx';
import { authorLink, editLink, seriesLink, subjectLink } from './links.ts';
import { NameLink, NameLinks } from './name-links.tsx';
import { RelatedBooks } from './related-books.tsx';
import { ShareButton } from './share-button.tsx';
import { resumeAt } from './use-row.ts';
import styles from './book-screen.module.css';

/** `actions` are what a member can do with the book. */
export function BookScreen({ actions }: { actions: (book: Book) => ReactNode }): ReactNode {
  return <LinkedBook>{(book) => <BookDetails book={book}>{actions(book)}</BookDetails>}</LinkedBook>;
}

interface BookProps {
  book: Book;
  children: ReactNode;
}

function BookDetails({ book, children }: BookProps): ReactNode {
  const credits = creditsOf(book);
  // Files often list a translator among the creators too, after the author.
  const authors = book.creators.filter(
    (name, place) => place === 0 || !credits.some(({ names }) => names.includes(name)),
  );
  return (
    <Column>
      <Title>{book.title}</Title>
      <TopLinks book={book} />
      <article className={styles.book}>
        <div className={styles.cover}>
          <Cover book={book} isFullSize />
        </div>
        <Stack>
          <header className={styles.heading}>
            <h1>
              <bdi>{book.title}</bdi>
            </h1>
            {authors.length > 0 && (
              <p>
                <NameLinks names={authors} to={authorLink} />
              </p>
            )}
            {credits.map(({ label, names }) => (
              <p key={label} className={styles.aside}>
                {label} <NameLinks names={names} to={(contributor) => catalogueLink({ contributor })} />
              </p>
            ))}
            {book.series && (
              <p className={styles.aside}>
                <PlaceInSeries book={book}>
                  <NameLink name={book.series} to={seriesLink} />
                </PlaceInSeries>
              </p>
            )}
            {book.free && (
              <p>
                <Badge tone="good">Free to read</Badge>
              </p>
            )}
          </header>
          <WayIn book={book}>{children}</WayIn>
          {book.description && (
            <p dir="auto" className={styles.description}>
              {book.description}
            </p>
          )}
          {book.subjects.length > 0 && (
            <Row className={styles.subjects}>
              {[...new Set(book.subjects)].map((subject) => (
                <Link key={subject} href={subjectLink(subject)} prefetch={false}>
                  <Badge>{subject}</Badge>
                </Link>
              ))}
            </Row>
          )}
          <FactList
            facts={{
              Publisher: book.publisher && (
                <NameLink name={book.publisher} to={(publisher) => catalogueLink({ publisher })} />
              ),
              Published: book.published && formatPublished(book.published),
              Language: book.language && (
                <Link href={catalogueLink({ language: primaryLanguage(book.language) })} prefetch={false}>
                  {languageName(book.language)}
                </Link>
              ),
              ISBN: book.isbn,
              [book.files.length > 1 ? 'Formats' : 'Format']: book.files.map(({ format, size }) => (
                <div key={format}>
                  {format}, {formatSize(size)}
                </div>
              )),
              Added: formatDate(book.addedAt),
            }}
          />
        </Stack>
      </article>
      <RelatedBooks book={book} />
    </Column>
  );
}

function TopLinks({ book }: { book: Book }): ReactNode {
  const presence = usePresence().data;
  const catalogue = lastCatalogueLink();
  return (
    <div className={styles.links}>
      <ButtonLink
        href={catalogue}
        prefetch={false}
        onNavigate={resumeAt.bind(null, catalogue)}
        variant="quiet"
        icon={ArrowLeft}
      >
        All books
      </ButtonLink>
      <ShareButton book={book} />
      {presence?.isUnlocked && presence.person.roles.includes('librarian') && (
        // Its address names the book, so a prefetch would tell the server what she is looking at.
        <ButtonLink href={editLink(book.id)} prefetch={false} variant="quiet" icon={Pencil}>
          Edit
        </ButtonLink>
      )}
    </div>
  );
}

function WayIn({ book, children }: BookProps): ReactNode {
  const facts = useFacts();
  const isStranger = usePresence().data?.person === null;
  return (
    <Row className={styles.wayIn}>
      {children}
      {isStranger && facts && !book.free && (
        <Hint>Every book here, for {formatAmount(facts.price, facts)} a month.</Hint>
      )}
    </Row>
  );
}

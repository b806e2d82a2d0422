import type { ReadingOverview } from '@rainforest/client';
import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSeriesOfOpened } from '../catalogue/lookups.ts';
import { nextToRead } from '../catalogue/series/order.ts';
import { PlaceInSeries } from '../catalogue/series/place.tsx';
import { useLibraryInfo } from '../session/library/queries.ts';
import { Section, Vacancy } from '../ui/section.tsx';
import { BookCards, isFinished, pageOf, progressOf } from './book-cards.tsx';
import { KeptBooks } from './offline/kept-books.tsx';
import { readLinkOf, useCards } from './titles.ts';
import { WithOverview } from './with-overview.tsx';

const CARDS_SHOWN = 3;

/** The first few of her books, for the home screen. */
export function BooksAtHand(): ReactNode {
  const isReachable = useLibraryInfo().data?.isReachable;
  return (
    <>
      {!isReachable && <KeptBooks />}
      <WithOverview>{(overview) => <HerBooks {...overview} />}</WithOverview>
    </>
  );
}

function HerBooks(overview: ReadingOverview): ReactNode {
  const started = useCards(overview.started);
  const list = useCards(overview.list);
  const inProgress = started.filter((book) => !isFinished(book));
  const next = nextToRead(
    started.map((book) => ({ id: book.id, isFinished: isFinished(book) })),
    useSeriesOfOpened(started),
  );
  const more = (books: unknown[]): { href: string; label: string } | undefined =>
    books.length > CARDS_SHOWN ? { href: '/my-books/', label: `All ${books.length}` } : undefined;
  if (inProgress.length + next.length + list.length === 0) {
    return (
      <Vacancy icon={BookOpen}>
        Choose a book to begin. Those that you start, and your reading list, will wait for you here.
      </Vacancy>
    );
  }
  return (
    <>
      {inProgress.length > 0 && (
        <Section title="Continue reading" more={more(inProgress)}>
          <BookCards books={inProgress.slice(0, CARDS_SHOWN)} linkTo={readLinkOf} detail={progressOf} />
        </Section>
      )}
      {next.length > 0 && (
        <Section title="Next in the series">
          <BookCards
            books={next.slice(0, 2 * CARDS_SHOWN)}
            linkTo={pageOf}
            detail={(book) => <PlaceInSeries book={book} />}
          />
        </Section>
      )}
      {list.length > 0 && (
        <Section title="Reading list" more={more(list)}>
          <BookCards books={list.slice(0, CARDS_SHOWN)} linkTo={pageOf} />
        </Section>
      )}
    </>
  );
}

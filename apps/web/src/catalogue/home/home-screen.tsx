'use client';

import type { ReadingOverview } from '@rainforest/client';
import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { bookLink, readLink } from '../books/links.ts';
import { useLibraryInfo } from '../../session/library/queries.ts';
import { KeptBooks } from '../../my-books/offline/kept-books.tsx';
import { usePresence } from '../../session/presence.ts';
import { BookCards, isFinished, progressOf } from '../../my-books/book-cards.tsx';
import { Section, Vacancy } from '../../ui/section.tsx';
import { WithOverview } from '../../my-books/with-overview.tsx';
import { Column, Title } from '../../shell/page.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { NewArrivals } from './new-arrivals.tsx';
import { Welcome } from './welcome.tsx';

const CARDS_SHOWN = 3;

export function HomeScreen(): ReactNode {
  const isReachable = useLibraryInfo().data?.isReachable;
  return (
    <Loaded query={usePresence()} label="Opening the library…">
      {({ person, isUnlocked }) =>
        isUnlocked ? (
          <Column>
            <Title>Home</Title>
            <h1>
              Hello, <bdi>{person.name}</bdi>
            </h1>
            {!isReachable && (
              <Section title="Kept offline">
                <KeptBooks />
              </Section>
            )}
            <WithOverview>{(overview) => <HerBooks {...overview} />}</WithOverview>
            <NewArrivals />
          </Column>
        ) : (
          <>
            <Title>Home</Title>
            <Welcome isKnown={person !== null} />
            <Column>
              <NewArrivals />
            </Column>
          </>
        )
      }
    </Loaded>
  );
}

function HerBooks({ started, list }: ReadingOverview): ReactNode {
  const inProgress = started.filter((book) => !isFinished(book));
  const more = (books: unknown[]): { href: string; label: string } | undefined =>
    books.length > CARDS_SHOWN ? { href: '/my-books/', label: `All ${books.length}` } : undefined;
  if (inProgress.length + list.length === 0) {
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
          <BookCards books={inProgress.slice(0, CARDS_SHOWN)} linkTo={readLink} detail={progressOf} />
        </Section>
      )}
      {list.length > 0 && (
        <Section title="Reading list" more={more(list)}>
          <BookCards books={list.slice(0, CARDS_SHOWN)} linkTo={bookLink} />
        </Section>
      )}
    </>
  );
}

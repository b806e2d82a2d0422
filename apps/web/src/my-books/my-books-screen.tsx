'use client';

import type { BookInProgress, ReadingOverview } from '@rainforest/client';
import { useQuery } from '@tanstack/react-query';
import { BookOpen, FileDown, ListPlus } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { MembersOnly } from '../account/unlocking/members-only.tsx';
import { bookLink, readLink } from '../catalogue/books/links.ts';
import { keyring } from '../session/keys/connection.ts';
import { count, formatDate } from '../session/library/format.ts';
import { Page } from '../shell/page.tsx';
import { Button } from '../ui/button.tsx';
import { download } from '../ui/download.ts';
import { Hint, Row } from '../ui/layout.tsx';
import { Section, Vacancy } from '../ui/section.tsx';
import { BookCards, isFinished, progressOf } from './book-cards.tsx';
import { notesFile } from './notes-file.ts';
import { KeptBooks } from './offline/kept-books.tsx';
import { change, READING } from './sync.ts';
import { WithOverview } from './with-overview.tsx';

const forgetting = {
  label: (title: string) => `Forget my place in ${title}`,
  warning: 'It will open at its start, on all your devices. Your bookmarks and notes stay.',
  remove: ({ id }: BookInProgress) => change(['places'], (reading) => reading.forgetPosition(id)),
};

export function MyBooksScreen(): ReactNode {
  return (
    <MembersOnly>
      <Page
        title="My books"
        intro="Your places, notes and list follow you between devices. Only you can read them."
      >
        <WithOverview>{(overview) => <Sections {...overview} />}</WithOverview>
      </Page>
    </MembersOnly>
  );
}

function Sections({ started, list }: ReadingOverview): ReactNode {
  const inProgress = started.filter((book) => !isFinished(book));
  const finished = started.filter(isFinished);
  return (
    <>
      <Section title="In progress">
        {inProgress.length > 0 ? (
          <BookCards books={inProgress} linkTo={readLink} detail={progressOf} removal={forgetting} />
        ) : (
          <Vacancy icon={BookOpen}>
            A book that you start waits for you here. Find one in{' '}
            <Link href="/catalogue/">the catalogue</Link>.
          </Vacancy>
        )}
      </Section>
      <Section title="Reading list">
        {list.length > 0 ? (
          <BookCards
            books={list}
            linkTo={bookLink}
            removal={{
              label: (title) => `Take ${title} off my list`,
              remove: (book) => change(['places'], (reading) => reading.removeFromList(book.id)),
            }}
          />
        ) : (
          <Vacancy icon={ListPlus}>To save a book for later, choose “Add to my list” on its page.</Vacancy>
        )}
      </Section>
      <Section title="Kept offline">
        <KeptBooks />
      </Section>
      {finished.length > 0 && (
        <Section title="Finished">
          <BookCards
            books={finished}
            linkTo={bookLink}
            detail={({ readAt }) => formatDate(readAt)}
            removal={forgetting}
          />
        </Section>
      )}
      <Notes />
    </>
  );
}

function Notes(): ReactNode {
  const { data: books = [] } = useQuery({
    queryKey: [...READING, 'notes'],
    queryFn: async () => (await keyring()).reading.notes(),
  });
  if (books.length === 0) return null;
  return (
    <Section title="Bookmarks and notes">
      <BookCards books={books} linkTo={readLink} detail={({ marks }) => count(marks.length, 'mark')} />
      <Row>
        <Button
          icon={FileDown}
          onPress={() => {
            download('my-notes.txt', new Blob([notesFile(books)], { type: 'text/plain' }));
          }}
        >
          Export my notes
        </Button>
        <Hint>As a text file, which is not encrypted.</Hint>
      </Row>
    </Section>
  );
}

'use client';

import type { NotedBook, ReadingOverview } from '@rainforest/client';
import { useQuery } from '@tanstack/react-query';
import { BookOpen, FileDown, ListPlus } from 'lucide-react';
import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { MembersOnly } from '../account/unlocking/members-only.tsx';
import { keyring } from '../session/keys/connection.ts';
import { count, formatDate } from '../session/library/format.ts';
import { Page } from '../shell/page.tsx';
import { Button } from '../ui/button.tsx';
import { download } from '../ui/download.ts';
import { Hint, Row } from '../ui/layout.tsx';
import { Section, Vacancy } from '../ui/section.tsx';
import { Select } from '../ui/select.tsx';
import { BookCards, isFinished, pageOf, progressOf } from './book-cards.tsx';
import { notesFile } from './notes-file.ts';
import { KeptBooks } from './offline/kept-books.tsx';
import { READING } from './sync.ts';
import { type Card, forgetPlaces, formatOf, readLinkOf, takeOffList, useCards } from './titles.ts';
import { shownIn } from './versions.ts';
import { WithOverview } from './with-overview.tsx';

const forgetting = {
  label: (title: string) => `Forget my place in ${title}`,
  warning: 'It will open at its start, on all your devices. Your bookmarks and notes stay.',
  remove: forgetPlaces,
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

function Sections(overview: ReadingOverview): ReactNode {
  const started = useCards(overview.started);
  const list = useCards(overview.list);
  const inProgress = started.filter((book) => !isFinished(book));
  const finished = started.filter(isFinished);
  return (
    <>
      <Section title="In progress">
        {inProgress.length > 0 ? (
          <BookCards books={inProgress} linkTo={readLinkOf} detail={progressOf} removal={forgetting} />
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
            linkTo={pageOf}
            removal={{
              label: (title) => `Take ${title} off my list`,
              remove: takeOffList,
            }}
          />
        ) : (
          <Vacancy icon={ListPlus}>To save a book for later, choose “Add to my list” on its page.</Vacancy>
        )}
      </Section>
      <KeptBooks />
      {finished.length > 0 && (
        <Section title="Finished">
          <BookCards
            books={finished}
            linkTo={pageOf}
            detail={({ entries: [latest] }) => formatDate(latest.finishedAt ?? latest.readAt)}
            removal={forgetting}
          />
        </Section>
      )}
      <Notes />
    </>
  );
}

/** Marks are given as they lie in the library's present version of each file. */
function exportNotes(cards: Card<NotedBook>[]): void {
  const files = cards.flatMap(({ title, creators, book, entries }) =>
    entries.map((entry) => {
      const file = book?.files.find(({ id }) => id === entry.id) ?? { id: entry.id, contentId: entry.id };
      return { title, creators, format: formatOf(book, entry), marks: shownIn(file, entry.marks) };
    }),
  );
  download('my-notes.md', new Blob([notesFile(files, formatDate)], { type: 'text/markdown' }));
}

function Notes(): ReactNode {
  const { data: noted = [] } = useQuery({
    queryKey: [...READING, 'notes'],
    queryFn: async () => (await keyring()).reading.notes(),
  });
  const books = useCards(noted);
  const [chosenId, setChosenId] = useState('');
  const chosen = books.find(({ id }) => id === chosenId);
  if (books.length === 0) return null;
  return (
    <Section title="Bookmarks and notes">
      <BookCards
        books={books}
        linkTo={readLinkOf}
        detail={({ entries }) => count(entries.flatMap(({ marks }) => marks).length, 'mark')}
      />
      {books.length > 1 && (
        <Row>
          <Select
            label="Notes to export"
            options={{
              '': 'Of every book',
              ...Object.fromEntries(books.map(({ id, title }) => [id, title])),
            }}
            value={chosen?.id ?? ''}
            onChange={setChosenId}
          />
        </Row>
      )}
      <Row>
        <Button
          icon={FileDown}
          onPress={() => {
            exportNotes(chosen ? [chosen] : books);
          }}
        >
          Export my notes
        </Button>
        <Hint>As a Markdown file, which is not encrypted.</Hint>
      </Row>
    </Section>
  );
}

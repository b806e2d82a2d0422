import type { Book } from '@rainforest/client';
import { useMutation } from '@tanstack/react-query';
import { BookCheck, Check, ListCheck, ListPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePresence } from '../session/presence.ts';
import { Button } from '../ui/button.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { isFinished } from './book-cards.tsx';
import { useFileToRead } from './chosen-file.ts';
import { KeepButton } from './offline/keep-button.tsx';
import { change, useOverview } from './sync.ts';
import { takeOffList, useCards } from './titles.ts';

/** For a row on a book's page. Nothing shows until she is unlocked. */
export function BookButtons({ book }: { book: Book }): ReactNode {
  const file = useFileToRead(book);
  if (!usePresence().data?.isUnlocked) return null;
  return (
    <>
      <ListButton key={`list ${book.id}`} book={book} />
      {file && <KeepButton key={`keep ${file.id}`} file={file} />}
      <FinishedButton key={`finished ${book.id}`} book={book} />
    </>
  );
}

function FinishedButton({ book }: { book: Book }): ReactNode {
  const overview = useOverview();
  const card = useCards(overview.data?.started ?? []).find(({ id }) => id === book.id);
  const isDone = card !== undefined && isFinished(card);
  const toggle = useMutation({
    mutationFn: () =>
      change(async (reading) => {
        for (const { id } of card?.entries ?? book.files.slice(0, 1))
          await reading.setFinished({ ...book, id }, !isDone);
      }),
  });
  return (
    <>
      <Button
        icon={isDone ? BookCheck : Check}
        isPending={overview.isPending || toggle.isPending}
        onPress={() => {
          toggle.mutate();
        }}
      >
        {isDone ? 'Finished' : 'Mark as finished'}
      </Button>
      <ErrorNotice error={toggle.error} />
    </>
  );
}

function ListButton({ book }: { book: Book }): ReactNode {
  const overview = useOverview();
  const card = useCards(overview.data?.list ?? []).find(({ id }) => id === book.id);
  const isListed = card !== undefined;
  const toggle = useMutation({
    mutationFn: () => (card ? takeOffList(card) : change((reading) => reading.addToList(book))),
  });
  return (
    <>
      <Button
        icon={isListed ? ListCheck : ListPlus}
        isPending={overview.isPending || toggle.isPending}
        onPress={() => {
          toggle.mutate();
        }}
      >
        {isListed ? 'On my list' : 'Add to my list'}
      </Button>
      <ErrorNotice error={toggle.error} />
    </>
  );
}

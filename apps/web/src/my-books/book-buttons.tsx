import type { Book } from '@rainforest/client';
import { useMutation } from '@tanstack/react-query';
import { ListCheck, ListPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePresence } from '../session/presence.ts';
import { Button } from '../ui/button.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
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

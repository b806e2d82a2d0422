import type { Book } from '@rainforest/client';
import { useMutation } from '@tanstack/react-query';
import { ListCheck, ListPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePresence } from '../session/presence.ts';
import { Button } from '../ui/button.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { KeepButton } from './offline/keep-button.tsx';
import { change, useOverview } from './sync.ts';

/** For a row on a book's page. Nothing shows until she is unlocked. */
export function BookButtons({ book }: { book: Book }): ReactNode {
  if (!usePresence().data?.isUnlocked) return null;
  return (
    <>
      <ListButton key={`list ${book.id}`} book={book} />
      <KeepButton key={`keep ${book.id}`} book={book} />
    </>
  );
}

function ListButton({ book }: { book: Book }): ReactNode {
  const overview = useOverview();
  const isListed = overview.data?.list.some(({ id }) => id === book.id) ?? false;
  const toggle = useMutation({
    mutationFn: () =>
      change(['places'], (reading) => (isListed ? reading.removeFromList(book.id) : reading.addToList(book))),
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

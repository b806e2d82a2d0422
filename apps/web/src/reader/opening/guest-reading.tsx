import { buffered } from '@rainforest/protocol/stored';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useGuestRecord } from '../../my-books/guest-record.ts';
import { library } from '../../session/library/library.ts';
import { Title } from '../../shell/page.tsx';
import { Loading } from '../../ui/spinner.tsx';
import { ReadingFailure } from '../reading-failure.tsx';
import { OpenBook, type ReadingProps } from './open-book.tsx';

/** A free title, for someone with no account. */
export function GuestReading({ book, file, frame: Frame, onClose }: ReadingProps): ReactNode {
  const keeper = useGuestRecord(file.id);
  const { data: source, error } = useQuery({
    queryKey: ['free-book', file.contentId],
    queryFn: async () => buffered(await library().openFreeBook(file.id)),
    staleTime: 'static',
    structuralSharing: false,
    gcTime: 0,
  });
  // The title may have another file by now, or no longer be free.
  const reload = (): void => {
    location.reload();
  };
  if (source) return <OpenBook {...{ book, file, source, keeper, onClose }} onReopen={reload} />;
  return (
    <Frame>
      <Title>{book.title}</Title>
      {error ? (
        <ReadingFailure error={error} heading="h1" onRetry={reload} onReopen={reload} onClose={onClose} />
      ) : (
        <Loading>Opening the book…</Loading>
      )}
    </Frame>
  );
}

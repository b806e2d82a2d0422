import { hasCode } from '@rainforest/protocol/errors';
import { type ReactNode, useState } from 'react';
import { MembersOnly, STATUS } from '../../account/unlocking/members-only.tsx';
import { useBookRecord } from '../../my-books/use-book-record.ts';
import { BOOKS, queryClient, refresh } from '../../session/library/queries.ts';
import { usePresence } from '../../session/presence.ts';
import { OpenBook, type ReadingProps } from './open-book.tsx';
import { type Opening, sourceOf, useOpening } from './opened-book.ts';
import { Refusal } from './refusal.tsx';
import { Withdrawn } from './withdrawn.tsx';

/** Only while she is unlocked. */
export function MemberReading({ frame: Frame, ...props }: ReadingProps): ReactNode {
  const { book, onClose } = props;
  const file = book.files.find(({ id }) => id === props.file.id) ?? props.file;
  const [attempt, setAttempt] = useState(0);
  const keysTag = usePresence().data?.person?.keysTag;
  const opening = { id: file.id, visit: [file.contentId, keysTag, attempt].join() };
  const { data: opened, error } = useOpening(opening);

  function onReopen(): void {
    void refresh(BOOKS);
    void queryClient.invalidateQueries({ queryKey: STATUS });
    setAttempt((before) => before + 1);
  }

  if (opened || !error) {
    return (
      <WithRecord
        key={opening.visit}
        {...{ book, opening, onClose, onReopen }}
        file={{ ...file, format: props.file.format }}
      />
    );
  }
  return (
    <Frame>
      <MembersOnly>
        {hasCode(error, 'NOT_FOUND') ? (
          <Withdrawn id={book.id} known={book} />
        ) : (
          <Refusal {...{ book, error, onClose, onReopen }} />
        )}
      </MembersOnly>
    </Frame>
  );
}

function WithRecord({
  opening,
  ...props
}: Omit<ReadingProps, 'frame'> & { opening: Opening; onReopen: () => void }): ReactNode {
  const [source] = useState(() => sourceOf(opening, props.file.size));
  return <OpenBook {...props} source={source} keeper={useBookRecord(props.book, props.file.id)} />;
}

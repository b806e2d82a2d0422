import type { Book } from '@rainforest/client';
import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { useLists } from '../../catalogue/lookups.ts';
import { BOOKS, refresh } from '../../session/library/queries.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Card, Hint, Row } from '../../ui/layout.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { ProgressBar } from '../../ui/progress-bar.tsx';
import { useLeaveWarning } from '../../ui/use-leave-warning.ts';
import { ActionDialog } from '../action-dialog.tsx';
import { ask } from '../queries.ts';
import { useSeen } from '../use-seen.ts';
import { useListChange } from './use-list-change.ts';

/** Whether a title is free, and which of the home page's lists it is on. */
export function ShopWindow({ book }: { book: Book }): ReactNode {
  const lists = useLists().data ?? [];
  const change = useListChange();
  const pending = change.isPending ? change.variables : undefined;
  return (
    <Card
      title="Shop window"
      intro={
        book.free ? 'Anyone can read this book, with no account.' : 'Only subscribers can read this book.'
      }
    >
      <Row>
        <DialogButton label={book.free ? 'End free reading' : 'Make it free to read'}>
          {(close) => <FreeDialog book={book} onClose={close} />}
        </DialogButton>
      </Row>
      {lists.map(({ id, name, bookIds }) => (
        <Checkbox
          key={id}
          label={`On the list “${name}”`}
          isSelected={pending?.id === id ? 'add' in pending : bookIds.includes(book.id)}
          onChange={(isOn) => {
            change.mutate(isOn ? { id, add: [book.id] } : { id, remove: [book.id] });
          }}
        />
      ))}
      <ErrorNotice error={change.error} />
      <Hint>
        The home page shows <Link href="/desk/lists/">your lists</Link> and the free books.
      </Hint>
    </Card>
  );
}

function FreeDialog({ book: latest, onClose }: { book: Book; onClose: () => void }): ReactNode {
  const book = useSeen(latest);
  const isEnding = book.free;
  const expectedContentIds = book.files.map(({ contentId }) => contentId);
  const [progress, setProgress] = useState<{ bytesDone: number; size: number }>();
  useLeaveWarning(progress !== undefined);
  async function act(): Promise<void> {
    if (isEnding) setProgress({ bytesDone: 0, size: 1 });
    try {
      await ask((desk) =>
        desk.books.setFree(book.id, !isEnding, { expectedContentIds, onProgress: setProgress }),
      );
    } finally {
      await refresh(BOOKS);
      setProgress(undefined);
    }
  }
  return (
    <ActionDialog
      title={isEnding ? 'End free reading?' : 'Make this book free?'}
      confirm={isEnding ? 'End it' : 'Make it free'}
      act={act}
      onDone={onClose}
      onCancel={onClose}
    >
      <p>
        {isEnding
          ? 'Your browser fetches the book and encrypts it again under a new key. It stays free until that is done.'
          : 'Anyone will be able to read and download it, in each of its formats. You can end that later.'}{' '}
        Copies that people have made by then cannot be taken back.
      </p>
      {progress && <ProgressBar label="Encrypting again" done={progress.bytesDone} total={progress.size} />}
    </ActionDialog>
  );
}

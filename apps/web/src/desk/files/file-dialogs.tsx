import type { Book } from '@rainforest/client';
import { fileOf } from '@rainforest/protocol/book';
import { type BookFormat, isReadable } from '@rainforest/protocol/formats';
import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { editLink } from '../../catalogue/books/links.ts';
import { formatSize } from '../../session/library/format.ts';
import { ProgressBar } from '../../ui/progress-bar.tsx';
import { ActionDialog } from '../action-dialog.tsx';
import { Warnings } from '../books/warnings.tsx';
import { changeBooks } from '../queries.ts';
import { useSeen } from '../use-seen.ts';

interface FileDialogProps {
  book: Book;
  /** With what to tell her. */
  onDone: (outcome: ReactNode) => void;
  onCancel: () => void;
}

export function PutDialog({
  book: latest,
  file,
  replaces,
  onDone,
  onCancel,
}: FileDialogProps & { file: File; replaces: BookFormat | null }): ReactNode {
  const book = useSeen(latest);
  const expectedContentId = replaces ? fileOf(book, { format: replaces })?.contentId : undefined;
  const [bytesDone, setBytesDone] = useState<number>();
  const onProgress = (progress: { bytesDone: number }): void => {
    setBytesDone(progress.bytesDone);
  };
  return (
    <ActionDialog
      title={replaces ? `Replace the ${replaces}?` : 'Add this file?'}
      confirm={replaces ? 'Replace it' : 'Add it'}
      isDangerous={Boolean(replaces)}
      act={() =>
        changeBooks((desk) => desk.putFile(book.id, file, { replaces, expectedContentId, onProgress }))
      }
      onDone={({ format, replaced, warnings }) => {
        onDone(
          <>
            The {format} is {replaced ? 'replaced' : 'in the library'}.
            <Warnings warnings={warnings} />
          </>,
        );
      }}
      onCancel={onCancel}
    >
      <p>
        “<bdi>{file.name}</bdi>” ({formatSize(file.size)}){' '}
        {replaces ? `takes the place of the ${replaces} of` : 'becomes another format of'} “
        <bdi>{book.title}</bdi>”. The title keeps its address, details and cover.
        {replaces && ' The library’s copy of the old file is deleted.'}
      </p>
      {book.free && <p>This title is free, so anyone will be able to read and download the new file.</p>}
      {replaces && isReadable(replaces) && (
        <p>
          Readers’ places and notes move to the same text in the new file. A note whose text is gone is kept,
          and marked as unplaced. A reader who has the old file on her device is offered the new one.
        </p>
      )}
      {bytesDone !== undefined && <ProgressBar label="Sending" done={bytesDone} total={file.size} />}
    </ActionDialog>
  );
}

export function RemoveDialog({
  book: latest,
  format,
  onDone,
  onCancel,
}: FileDialogProps & { format: BookFormat }): ReactNode {
  const book = useSeen(latest);
  const expectedContentId = fileOf(book, { format })?.contentId;
  return (
    <ActionDialog
      title={`Remove the ${format}?`}
      confirm="Remove it"
      isDangerous
      act={() => changeBooks((desk) => desk.books.removeFile(book.id, format, { expectedContentId }))}
      onDone={() => {
        onDone(`The ${format} is removed.`);
      }}
      onCancel={onCancel}
    >
      <p>
        The library’s copy is deleted, and “<bdi>{book.title}</bdi>” keeps its other files. To bring it back
        you will need the file.
      </p>
      {isReadable(format) && (
        <p>
          Readers’ places and notes in the {format} do not move to another format. To correct the file,
          replace it instead.
        </p>
      )}
    </ActionDialog>
  );
}

export function SplitDialog({
  book,
  format,
  onDone,
  onCancel,
}: FileDialogProps & { format: BookFormat }): ReactNode {
  return (
    <ActionDialog
      title={`Split off the ${format}?`}
      confirm="Split it off"
      act={async () => {
        const alone = await changeBooks((desk) => desk.books.split(book.id, format));
        // The title's id stays with the file that it began with, so it may be the others that have left.
        return alone === book.id ? book.files.find((file) => file.format !== format)?.id : alone;
      }}
      onDone={(id = book.id) => {
        onDone(
          <>
            There are now two titles, and this one has the files above.{' '}
            <Link href={editLink(id)} prefetch={false}>
              Edit the other title
            </Link>
          </>,
        );
      }}
      onCancel={onCancel}
    >
      <p>
        The {format} and the other files of “<bdi>{book.title}</bdi>” become two titles, each with these
        details and this cover. Readers keep their places and notes. Merging the two undoes it.
      </p>
    </ActionDialog>
  );
}

'use client';

import { BookUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../session/library/format.ts';
import { Card } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { EXTENSIONS } from '../chosen-files.ts';
import { useKeptState } from '../kept-state.ts';
import { BookList } from './book-list.tsx';
import { FileDrop } from './file-drop.tsx';
import { LeftOutCard } from './left-out.tsx';
import { UploadList } from './upload-list.tsx';
import { addUploads, leftOut, queue, unfinishedLastTime } from './uploads.ts';

export function BooksScreen(): ReactNode {
  return (
    <>
      <Adding />
      <BookList />
    </>
  );
}

/** Apart from the list of books, which its progress need not draw again. */
function Adding(): ReactNode {
  const uploads = useKeptState(queue);
  const unused = useKeptState(leftOut);
  const unfinished = uploads.length === 0 ? unfinishedLastTime() : 0;
  const refusedOfAccepted = uploads.flatMap((upload) => ('id' in upload ? upload.refusals : []));
  return (
    <>
      <Card
        title="Add books"
        intro="Each book is encrypted in your browser before it is sent. Its title, authors and cover go into the public catalogue."
      >
        {unfinished > 0 && (
          <Notice title={`Last time, ${count(unfinished, 'file was', 'files were')} left unfinished`}>
            Choose the same files or folder again. Books that are already here are not sent twice.
          </Notice>
        )}
        <FileDrop
          icon={BookUp}
          label="Drop books here, or a whole folder such as a Calibre library"
          extensions={EXTENSIONS}
          onChoose={addUploads}
        />
      </Card>
      {uploads.length > 0 && <UploadList uploads={uploads} />}
      <LeftOutCard files={[...refusedOfAccepted, ...unused]} />
    </>
  );
}

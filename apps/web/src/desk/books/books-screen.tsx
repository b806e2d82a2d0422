'use client';

import { BOOK_EXTENSIONS, FORMATS_IN_WORDS } from '@rainforest/protocol/formats';
import { BookUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { count } from '../../session/library/format.ts';
import { Card, Hint } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import type { ChosenFile } from '../chosen-files.ts';
import { BookList } from './book-list.tsx';
import { FileDrop, isBook } from './file-drop.tsx';
import { UploadList } from './upload-list.tsx';
import { addUploads, unfinishedLastTime, useUploads } from './uploads.ts';

export function BooksScreen(): ReactNode {
  const uploads = useUploads();
  const [leftOut, setLeftOut] = useState(0);
  const unfinished = uploads.length === 0 ? unfinishedLastTime() : 0;

  /** A file that she picked is tried whatever it is called. In a folder, only those named as books count. */
  function add(chosen: ChosenFile[]): void {
    const books = chosen.filter((file) => isBook(file) || !file.path.includes('/'));
    setLeftOut(chosen.length - books.length);
    if (books.length > 0) addUploads(books);
  }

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
          label={`Drop ${FORMATS_IN_WORDS} files here, or a whole folder`}
          extensions={BOOK_EXTENSIONS}
          onChoose={add}
        />
        {leftOut > 0 && (
          <Hint>
            Left out: {count(leftOut, 'file in the folder that is', 'files in the folder that are')} not{' '}
            {FORMATS_IN_WORDS}.
          </Hint>
        )}
      </Card>
      {uploads.length > 0 && <UploadList uploads={uploads} />}
      <BookList />
    </>
  );
}

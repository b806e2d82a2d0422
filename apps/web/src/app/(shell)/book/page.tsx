'use client';

import type { ReactNode } from 'react';
import { BookScreen } from '../../../catalogue/books/book-screen.tsx';
import { BookButtons } from '../../../my-books/book-buttons.tsx';
import { HiddenAmong } from '../../../my-books/hidden-among.tsx';
import { ReadButtons } from '../../../reader/opening/read-buttons.tsx';

export default function BookRoute(): ReactNode {
  return (
    <BookScreen
      actions={(book) => (
        <>
          <ReadButtons book={book} />
          <BookButtons book={book} />
          <HiddenAmong book={book} />
        </>
      )}
    />
  );
}

'use client';

import type { ReactNode } from 'react';
import { BookScreen } from '../../../catalogue/books/book-screen.tsx';
import { BookButtons } from '../../../my-books/book-buttons.tsx';
import { ReadButton } from '../../../reader/opening/read-button.tsx';

export default function BookRoute(): ReactNode {
  return (
    <BookScreen
      actions={(book) => (
        <>
          <ReadButton book={book} />
          <BookButtons book={book} />
        </>
      )}
    />
  );
}

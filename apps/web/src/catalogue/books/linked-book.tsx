import type { Book } from '@rainforest/client';
import { hasCode } from '@rainforest/protocol/errors';
import { BookDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { useBook } from '../../session/library/queries.ts';
import { MessagePage } from '../../shell/page.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { useLinkedBookId } from './links.ts';

/** Loads the book that the address names. */
export function LinkedBook({ children }: { children: (book: Book) => ReactNode }): ReactNode {
  const book = useBook(useLinkedBookId());
  if (hasCode(book.error, 'NOT_FOUND', 'BAD_INPUT')) {
    return (
      <MessagePage
        icon={BookDashed}
        title="This book is not in the library"
        actions={<ButtonLink href="/catalogue/">Browse the catalogue</ButtonLink>}
      >
        It may have been withdrawn, or the link may be incomplete.
      </MessagePage>
    );
  }
  return (
    <Loaded query={book} label="Finding the book…">
      {children}
    </Loaded>
  );
}

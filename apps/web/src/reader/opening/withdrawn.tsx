import type { Book } from '@rainforest/client';
import { BookDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { useOverview } from '../../my-books/sync.ts';
import { MessagePage } from '../../shell/page.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { Loading } from '../../ui/spinner.tsx';

/** For a book that the library lacks. If she has met it before, it was withdrawn, and the link is not at fault. */
export function Withdrawn({ id, known }: { id: string; known: Book | undefined }): ReactNode {
  const { data, isPending } = useOverview();
  if (isPending) return <Loading>Finding the book…</Loading>;
  const book = known ?? (data && [...data.started, ...data.list].find((each) => each.id === id));
  return (
    <MessagePage
      icon={BookDashed}
      title={book ? 'This book has been withdrawn' : 'This book is not in the library'}
      actions={<ButtonLink href="/catalogue/">Browse the catalogue</ButtonLink>}
    >
      {book ? (
        <>
          A librarian has taken “<bdi>{book.title}</bdi>” out of the library. Any notes that you made are
          kept.
        </>
      ) : (
        'The link may be incomplete, or lead to a book that has been withdrawn.'
      )}
    </MessagePage>
  );
}

import type { Book, Status } from '@rainforest/client/types';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Subscribe } from '../account/subscribe.tsx';
import { bookLink } from '../books/links.ts';
import { TaskPage } from '../shell/page.tsx';

/** Says why a book stays shut, and lets her pay on the spot. */
export function Refusal({
  book,
  status,
  onSubscribed,
}: {
  book: Book;
  status: Status;
  onSubscribed: () => unknown;
}): ReactNode {
  const hasEnded = status.paidThrough > 0;
  return (
    <TaskPage
      title={hasEnded ? 'Your subscription has ended' : 'Subscribe to read'}
      intro={
        <>
          {hasEnded ? 'The library has started a month that you have not paid for. Renew' : 'Subscribe'} to
          open{' '}
          <cite>
            <bdi>{book.title}</bdi>
          </cite>{' '}
          and every other book here.
        </>
      }
      aside={<Link href={bookLink(book.id)}>Back to the book’s page</Link>}
    >
      <Subscribe status={status} onSubscribed={onSubscribed} />
    </TaskPage>
  );
}

import type { Book, Status } from '@rainforest/client';
import { hasCode } from '@rainforest/protocol/errors';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Subscribe } from '../../account/money/subscribe.tsx';
import { WithStatus } from '../../account/unlocking/members-only.tsx';
import { isShutOut } from '../../account/unlocking/shut-out.tsx';
import { bookLink } from '../../catalogue/books/links.ts';
import { TaskPage, Title } from '../../shell/page.tsx';
import { ReadingFailure } from '../reading-failure.tsx';

interface RefusalProps {
  book: Book;
  error: Error;
  onReopen: () => void;
  onClose: () => void;
}

/** Says why a book stays shut, and what would open it. */
export function Refusal({ book, error, onReopen, onClose }: RefusalProps): ReactNode {
  if (!hasCode(error, 'NOT_SUBSCRIBED', 'SUSPENDED') && !isShutOut(error)) {
    return (
      <>
        <Title>{book.title}</Title>
        <ReadingFailure error={error} heading="h1" onRetry={onReopen} onReopen={onReopen} onClose={onClose} />
      </>
    );
  }
  // The account's own state tells these apart, and `WithStatus` speaks for a device that is shut out.
  return (
    <WithStatus>{(status) => <Unpaid book={book} status={status} onSubscribed={onReopen} />}</WithStatus>
  );
}

function Unpaid({
  book,
  status,
  onSubscribed,
}: {
  book: Book;
  status: Status;
  onSubscribed: () => void;
}): ReactNode {
  const aside = <Link href={bookLink(book.id)}>Back to the book’s page</Link>;
  const subscribe = <Subscribe status={status} onSubscribed={onSubscribed} />;
  if (status.suspended) {
    return (
      <TaskPage
        title="Your account is suspended"
        intro="No book opens until a librarian lifts that."
        aside={aside}
      >
        {subscribe}
      </TaskPage>
    );
  }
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
      aside={aside}
    >
      {subscribe}
    </TaskPage>
  );
}

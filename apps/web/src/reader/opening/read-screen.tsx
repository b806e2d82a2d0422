'use client';

import type { Book } from '@rainforest/client';
import { hasCode } from '@rainforest/protocol/errors';
import { useRouter } from 'next/navigation';
import { type ComponentType, type ReactNode, useState } from 'react';
import { MembersOnly, STATUS } from '../../account/unlocking/members-only.tsx';
import { LinkedBook } from '../../catalogue/books/linked-book.tsx';
import { bookLink, useLinkedBookId } from '../../catalogue/books/links.ts';
import { useSeriesOf } from '../../catalogue/lookups.ts';
import { nextAfter } from '../../catalogue/series/order.ts';
import { useBookRecord } from '../../my-books/use-book-record.ts';
import { BOOKS, queryClient, refresh, useBook } from '../../session/library/queries.ts';
import { usePresence } from '../../session/presence.ts';
import { Title } from '../../shell/page.tsx';
import { NextOffer } from '../next-offer.tsx';
import { Reader } from '../reader.tsx';
import { type Opening, sourceOf, useOpening } from './opened-book.ts';
import { Refusal } from './refusal.tsx';
import { Withdrawn } from './withdrawn.tsx';

/** `frame` surrounds whatever shows in place of an open book. */
export function ReadScreen({ frame: Frame }: { frame: ComponentType<{ children: ReactNode }> }): ReactNode {
  const id = useLinkedBookId();
  const router = useRouter();
  const book = useBook(id).data;
  const presence = usePresence().data;
  const isUnlocked = presence?.isUnlocked ?? false;
  const [attempt, setAttempt] = useState(0);
  const opening = { id, visit: `${id} ${presence?.person?.keysTag ?? ''} ${attempt}` };
  const { data: opened, error } = useOpening(opening, isUnlocked);

  const ways = {
    onClose() {
      router.replace(bookLink(id));
    },
    onReopen() {
      void refresh(BOOKS);
      void queryClient.invalidateQueries({ queryKey: STATUS });
      setAttempt((before) => before + 1);
    },
  };

  if (isUnlocked && book && (opened || !error))
    return <OpenBook key={opening.visit} book={book} opening={opening} {...ways} />;
  if (isUnlocked && hasCode(error, 'NOT_FOUND')) {
    return (
      <Frame>
        <Withdrawn id={id} known={book} />
      </Frame>
    );
  }
  return (
    <Frame>
      <LinkedBook>
        {(linked) => <MembersOnly>{error && <Refusal book={linked} error={error} {...ways} />}</MembersOnly>}
      </LinkedBook>
    </Frame>
  );
}

interface OpenBookProps {
  book: Book;
  opening: Opening;
  onClose: () => void;
  onReopen: () => void;
}

function OpenBook({ opening, ...props }: OpenBookProps): ReactNode {
  const [source] = useState(() => sourceOf(opening, props.book.size));
  const keeper = useBookRecord(props.book.id);
  // Looked up as the book opens: asking on its last page would tell the server that she has finished.
  const next = nextAfter(props.book, useSeriesOf(props.book));
  return (
    <>
      <Title>{props.book.title}</Title>
      <Reader {...props} source={source} keeper={keeper} atEnd={next && <NextOffer book={next} />} />
    </>
  );
}

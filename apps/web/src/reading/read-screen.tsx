'use client';

import type { ByteSource } from '@rainforest/client/bytes';
import { hasCode } from '@rainforest/client/errors';
import type { Book } from '@rainforest/client/types';
import { useQuery } from '@tanstack/react-query';
import dynamic from 'next/dynamic';
import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect } from 'react';
import { LinkedBook } from '../books/linked-book.tsx';
import { bookLink, useLinkedBookId } from '../books/links.ts';
import { keyring } from '../keys/connection.ts';
import { BOOKS, MEMBER, queryClient, refresh, useBook } from '../library/queries.ts';
import { MembersOnly, STATUS } from '../people/members-only.tsx';
import { usePresence } from '../people/presence.ts';
import { useBookRecord } from '../shelf/use-book-record.ts';
import { Title } from '../shell/page.tsx';
import { Shell } from '../shell/shell.tsx';
import { Loading } from '../ui/spinner.tsx';
import { Refusal } from './refusal.tsx';
import { Withdrawn } from './withdrawn.tsx';

const Reader = dynamic(async () => (await import('../reader/reader.tsx')).Reader, {
  ssr: false,
  loading: Opening,
});

function Opening(): ReactNode {
  return <Loading>Opening the book…</Loading>;
}

async function openBook(id: string): Promise<ByteSource> {
  const remote = await (await keyring()).reading.openBook(id);
  return { size: await remote.size, read: (offset, length) => remote.read(offset, length) };
}

export function ReadScreen(): ReactNode {
  const id = useLinkedBookId();
  const router = useRouter();
  const book = useBook(id).data;
  const isUnlocked = usePresence().data?.isUnlocked ?? false;
  const sourceKey = [MEMBER, 'source', id];
  const source = useQuery({
    queryKey: sourceKey,
    queryFn: () => openBook(id),
    enabled: isUnlocked,
    // Opened once for each visit: a new source would open the book afresh.
    staleTime: Infinity,
    refetchOnWindowFocus: false,
    gcTime: 0,
  });

  // The reader's code arrives while the keys are at work; `Reader` reports a failure.
  useEffect(() => {
    import('../reader/reader.tsx').catch(() => undefined);
  }, []);

  const ways = {
    onClose() {
      router.replace(bookLink(id));
    },
    onReopen() {
      void refresh(BOOKS);
      void queryClient.invalidateQueries({ queryKey: STATUS });
      void queryClient.resetQueries({ queryKey: sourceKey });
    },
  };

  if (isUnlocked && book && source.data)
    return <OpenBook key={id} book={book} source={source.data} {...ways} />;
  if (isUnlocked && hasCode(source.error, 'NOT_FOUND')) {
    return (
      <Shell>
        <Withdrawn id={id} known={book} />
      </Shell>
    );
  }
  return (
    <Shell>
      <LinkedBook>
        {(linked) => (
          <MembersOnly>
            {source.error ? <Refusal book={linked} error={source.error} {...ways} /> : <Opening />}
          </MembersOnly>
        )}
      </LinkedBook>
    </Shell>
  );
}

interface OpenBookProps {
  book: Book;
  source: ByteSource;
  onClose: () => void;
  onReopen: () => void;
}

function OpenBook(props: OpenBookProps): ReactNode {
  const keeper = useBookRecord(props.book.id);
  return (
    <>
      <Title>{props.book.title}</Title>
      <Reader {...props} keeper={keeper} />
    </>
  );
}

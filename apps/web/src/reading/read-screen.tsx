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
import { MEMBER, useBook } from '../library/queries.ts';
import { MembersOnly, WithStatus } from '../people/members-only.tsx';
import { usePresence } from '../people/presence.ts';
import { Title } from '../shell/page.tsx';
import { Shell } from '../shell/shell.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Loading } from '../ui/spinner.tsx';
import { Refusal } from './refusal.tsx';

const Reader = dynamic(async () => (await import('../reader/reader.tsx')).Reader, {
  ssr: false,
  loading: () => <Loading>Opening the book…</Loading>,
});

async function openBook(id: string): Promise<ByteSource> {
  const remote = await (await keyring()).reading.openBook(id);
  return { size: await remote.size, read: (offset, length) => remote.read(offset, length) };
}

export function ReadScreen(): ReactNode {
  const id = useLinkedBookId();
  const book = useBook(id).data;
  const isUnlocked = usePresence().data?.isUnlocked ?? false;
  const source = useQuery({
    queryKey: [MEMBER, 'source', id],
    queryFn: () => openBook(id),
    enabled: isUnlocked,
    // Opened once for each visit: a new source would send the reader back to its start.
    staleTime: Infinity,
    gcTime: 0,
  });

  // The reader's code arrives while the keys are at work; `Reader` reports a failure.
  useEffect(() => {
    import('../reader/reader.tsx').catch(() => undefined);
  }, []);

  if (isUnlocked && book && source.data) return <OpenBook book={book} source={source.data} />;
  return (
    <Shell>
      <LinkedBook>
        {(linked) => (
          <MembersOnly>
            {hasCode(source.error, 'NOT_SUBSCRIBED') ? (
              <WithStatus>
                {(status) => <Refusal book={linked} status={status} onSubscribed={source.refetch} />}
              </WithStatus>
            ) : (
              <Loaded query={source} label="Opening the book…">
                {() => null}
              </Loaded>
            )}
          </MembersOnly>
        )}
      </LinkedBook>
    </Shell>
  );
}

function OpenBook({ book, source }: { book: Book; source: ByteSource }): ReactNode {
  const router = useRouter();
  return (
    <>
      <Title>{book.title}</Title>
      <Reader
        book={book}
        source={source}
        onClose={() => {
          router.replace(bookLink(book.id));
        }}
      />
    </>
  );
}

import type { KeptBook } from '@rainforest/client';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Download, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { readLink } from '../../catalogue/books/links.ts';
import { keyring } from '../../session/keys/connection.ts';
import { count, formatSize } from '../../session/library/format.ts';
import { Button } from '../../ui/button.tsx';
import { Hint, Row } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { Section, Vacancy } from '../../ui/section.tsx';
import { BookCards } from '../book-cards.tsx';
import { discard, KEPT, useKept } from './kept.ts';
import { useSavedPage } from './use-saved-page.ts';

/** Every book that the device holds: those that she asked it to keep, and those that it keeps while it has room. */
export function KeptBooks(): ReactNode {
  const kept = useKept();
  const opened = kept.data?.filter(({ isPinned }) => !isPinned) ?? [];
  return (
    <>
      <Section title="Kept offline">
        <Loaded query={kept} label="Looking on this device…">
          {(books) =>
            books.length === opened.length ? (
              <Vacancy icon={Download}>
                To be sure of a book with no connection, choose “Keep offline” on its page.
              </Vacancy>
            ) : (
              <>
                <Copies books={books.filter(({ isPinned }) => isPinned)} />
                <Readiness />
              </>
            )
          }
        </Loaded>
      </Section>
      {opened.length > 0 && (
        <Section title="Also on this device">
          <Copies books={opened} />
          <Room opened={opened} />
        </Section>
      )}
    </>
  );
}

function Copies({ books }: { books: KeptBook[] }): ReactNode {
  return (
    <BookCards
      books={books.map((book) => ({ ...book, id: book.fileId }))}
      linkTo={({ id, format }) => readLink(id, format)}
      detail={({ format, size }) => `${format}, ${formatSize(size)}`}
      removal={{
        label: (title) => `Remove ${title} from this device`,
        warning: 'Reading it will need a connection again. Your place and notes stay.',
        remove: ({ id }) => discard([id]),
      }}
    />
  );
}

function Room({ opened }: { opened: KeptBook[] }): ReactNode {
  const { data: usage } = useQuery({
    queryKey: [...KEPT, 'usage'],
    queryFn: async () => (await keyring()).reading.usage(),
  });
  const freeing = useMutation({ mutationFn: () => discard(opened.map(({ fileId }) => fileId)) });
  return (
    <>
      <Hint>
        A book that you have opened stays here, encrypted, so that it need not be fetched again.
        {usage &&
          ` Once these take more than ${formatSize(usage.quota)}, those that you opened longest ago make way.`}
      </Hint>
      <Row>
        <Button
          icon={Trash2}
          isPending={freeing.isPending}
          onPress={() => {
            freeing.mutate();
          }}
        >
          Remove {count(opened.length, 'book')} to free{' '}
          {formatSize(opened.reduce((sum, { size }) => sum + size, 0))}
        </Button>
      </Row>
      <ErrorNotice error={freeing.error} />
    </>
  );
}

function Readiness(): ReactNode {
  const { data: isSaved } = useSavedPage();
  if (isSaved === undefined)
    return <Notice>Saving this page too, so that it opens with no connection…</Notice>;
  if (isSaved) return <Hint>These open on this device with no connection. They are stored encrypted.</Hint>;
  return (
    <Notice tone="warning">
      This browser would not save the page itself, so with no connection these books open only while it stays
      open.
    </Notice>
  );
}

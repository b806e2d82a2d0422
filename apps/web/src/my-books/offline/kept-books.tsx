import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { readLink } from '../../catalogue/books/links.ts';
import { keyring } from '../../session/keys/connection.ts';
import { formatSize } from '../../session/library/format.ts';
import { Hint } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Vacancy } from '../../ui/section.tsx';
import { BookCards } from '../book-cards.tsx';
import { refreshKept, useKept } from './kept.ts';
import { useSavedPage } from './use-saved-page.ts';

export function KeptBooks(): ReactNode {
  return (
    <Loaded query={useKept()} label="Looking on this device…">
      {(books) =>
        books.length === 0 ? (
          <Vacancy icon={Download}>
            To read a book with no connection, choose “Keep offline” on its page.
          </Vacancy>
        ) : (
          <>
            <BookCards
              books={books}
              linkTo={({ id, format }) => readLink(id, format)}
              detail={({ format, size }) => `${format}, ${formatSize(size)}`}
              removal={{
                label: (title) => `Remove ${title} from this device`,
                warning: 'Reading it will need a connection again. Your place and notes stay.',
                remove: async ({ id }) => (await keyring()).reading.discard(id).then(refreshKept),
              }}
            />
            <Readiness />
          </>
        )
      }
    </Loaded>
  );
}

function Readiness(): ReactNode {
  const { status } = useSavedPage();
  if (status === 'pending')
    return <Notice>Saving this page too, so that it opens with no connection…</Notice>;
  if (status === 'success')
    return <Hint>These open on this device with no connection. They are stored encrypted.</Hint>;
  return (
    <Notice tone="warning">
      This browser would not save the page itself, so with no connection these books open only while it stays
      open.
    </Notice>
  );
}

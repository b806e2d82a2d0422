import { Sprout } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePresence } from '../../session/presence.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Failed } from '../../ui/loaded.tsx';
import { Section } from '../../ui/section.tsx';
import { BookGrid, BookGridPlaceholder } from '../books/book-grid.tsx';
import { useNewest } from '../lookups.ts';

const BOOKS_SHOWN = 12;

export function NewArrivals(): ReactNode {
  const { data, error, refetch } = useNewest(BOOKS_SHOWN);
  if (data?.totalCount === 0) return <NoBooks />;
  return (
    <Section title="New arrivals" more={{ href: '/catalogue/', label: 'All books' }}>
      {data ? (
        <BookGrid books={data.books} />
      ) : error ? (
        <Failed error={error} onRetry={refetch} />
      ) : (
        <BookGridPlaceholder />
      )}
    </Section>
  );
}

function NoBooks(): ReactNode {
  const presence = usePresence().data;
  const isLibrarian = presence?.isUnlocked && presence.person.roles.includes('librarian');
  return (
    <EmptyState
      icon={Sprout}
      title="No books yet"
      actions={
        isLibrarian && (
          <ButtonLink href="/desk/books/" variant="primary">
            Add books
          </ButtonLink>
        )
      }
    >
      New arrivals show here as soon as a librarian adds them.
    </EmptyState>
  );
}

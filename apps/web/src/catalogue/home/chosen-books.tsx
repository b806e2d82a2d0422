import type { ReactNode } from 'react';
import { Section } from '../../ui/section.tsx';
import { BookGrid } from '../books/book-grid.tsx';
import { listLink } from '../books/links.ts';
import { useBooksById, useFreeBooks, useLists } from '../lookups.ts';
import { catalogueLink } from '../search/address.ts';

const BOOKS_SHOWN = 6;

/** What the librarians have put forward: the free books, and then their lists. */
export function ChosenBooks(): ReactNode {
  const free = useFreeBooks(BOOKS_SHOWN).data;
  const lists = useLists().data ?? [];
  const books = useBooksById(lists.flatMap(({ bookIds }) => bookIds.slice(0, BOOKS_SHOWN))).data ?? [];
  const rows = [
    {
      name: 'Free to read',
      href: catalogueLink({ free: true }),
      total: free?.totalCount ?? 0,
      shown: free?.books ?? [],
    },
    ...lists.map(({ id, name, bookIds }) => ({
      name,
      href: listLink(id),
      total: bookIds.length,
      shown: bookIds.slice(0, BOOKS_SHOWN).flatMap((each) => books.find((book) => book.id === each) ?? []),
    })),
  ];
  return rows
    .filter(({ shown }) => shown.length > 0)
    .map(({ name, href, total, shown }) => (
      <Section
        key={href}
        title={name}
        more={total > BOOKS_SHOWN ? { href, label: `All ${total}` } : undefined}
      >
        <BookGrid books={shown} />
      </Section>
    ));
}

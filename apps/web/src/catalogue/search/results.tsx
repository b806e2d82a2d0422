import { LibraryBig, Plus, SearchX, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../session/library/format.ts';
import { usePresence } from '../../session/presence.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { BookGrid } from '../books/book-grid.tsx';
import { PAGE_SIZE, PagedBooks } from '../books/paged-books.tsx';
import { useBookList, useFreeBooks } from '../lookups.ts';
import { changeView, NO_FILTERS, type View } from './address.ts';
import { Filters } from './filters.tsx';
import styles from './results.module.css';

export function Results({ view }: { view: View }): ReactNode {
  const list = useBookList(view, PAGE_SIZE);
  const total = list.data?.pages[0]?.totalCount;
  const hasFreeBooks = Boolean(useFreeBooks(0).data?.totalCount);
  const isFiltered = Object.keys(NO_FILTERS).some((name) => view[name as keyof View]);
  const isNarrowed = isFiltered || view.search !== '';
  if (total === 0 && !isNarrowed && !list.isPlaceholderData) return <NoBooks />;
  return (
    <>
      <Filters view={view} />
      <div className={styles.heading}>
        <h2>{view.search ? 'Search results' : isFiltered ? 'Matching books' : 'All books'}</h2>
        <p role="status">
          {list.isPlaceholderData ? <Spinner /> : total !== undefined && count(total, 'book')}
        </p>
        {(hasFreeBooks || view.free) && (
          <Checkbox
            label="Free to read"
            isSelected={view.free ?? false}
            onChange={(isOn) => {
              changeView({ free: isOn || undefined });
            }}
          />
        )}
        {isFiltered && (
          <Button
            variant="quiet"
            icon={X}
            onPress={() => {
              changeView(NO_FILTERS);
            }}
          >
            Clear filters
          </Button>
        )}
      </div>
      {total === 0 && !list.isPlaceholderData ? (
        <NoMatch search={view.search} isFiltered={isFiltered} />
      ) : (
        <PagedBooks list={list}>{(books) => <BookGrid books={books} />}</PagedBooks>
      )}
    </>
  );
}

function NoMatch({ search, isFiltered }: { search: string; isFiltered: boolean }): ReactNode {
  const showAll = (): void => {
    changeView({ ...NO_FILTERS, search: '' });
  };
  return (
    <EmptyState
      icon={SearchX}
      title="No book matches"
      actions={<Button onPress={showAll}>Show all books</Button>}
    >
      {isFiltered ? (
        'Nothing was found with these filters. Try clearing one.'
      ) : (
        <>
          Nothing was found for “<bdi>{search}</bdi>”. Try fewer words, or the author’s surname.
        </>
      )}
    </EmptyState>
  );
}

function NoBooks(): ReactNode {
  const isLibrarian = usePresence().data?.person?.roles.includes('librarian');
  return (
    <EmptyState
      icon={LibraryBig}
      title="No books yet"
      actions={
        isLibrarian && (
          <ButtonLink href="/desk/books/" variant="primary" icon={Plus}>
            Add books
          </ButtonLink>
        )
      }
    >
      {isLibrarian
        ? 'The books that you add appear here, for anyone to browse.'
        : 'The librarian has not added any. Come back soon.'}
    </EmptyState>
  );
}

import type { Book } from '@rainforest/client';
import { LibraryBig, Pencil, SearchX } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Cover } from '../../catalogue/books/cover.tsx';
import { editLink } from '../../catalogue/books/links.ts';
import { useBookList } from '../../catalogue/lookups.ts';
import { setSearch, useView } from '../../catalogue/search/address.ts';
import { SearchBox } from '../../catalogue/search/search-box.tsx';
import { count, formatSize } from '../../session/library/format.ts';
import { Button } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Card, Row } from '../../ui/layout.tsx';
import { Failed } from '../../ui/loaded.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Loading } from '../../ui/spinner.tsx';
import { SelectionBar } from '../bulk/selection-bar.tsx';
import { deselect, select, selection } from '../bulk/selection.ts';
import { useKeptState } from '../kept-state.ts';
import styles from './book-list.module.css';

const PAGE_SIZE = 25;

export function BookList(): ReactNode {
  const view = useView();
  const list = useBookList(view, PAGE_SIZE);
  const selected = useKeptState(selection);
  const total = list.data?.pages[0]?.totalCount;
  return (
    <Card
      title="In the library"
      intro={
        <span role="status">
          {total === undefined || list.isPlaceholderData
            ? '…'
            : count(total, view.search ? 'match' : 'book', view.search ? 'matches' : 'books')}
        </span>
      }
    >
      <SearchBox search={view.search} onSearch={setSearch} />
      <div>
        <SelectionBar query={view} hasMatches={Boolean(total)} />
        {total === undefined &&
          (list.error ? (
            <Failed error={list.error} onRetry={() => list.refetch()} />
          ) : (
            <Loading>Fetching the books…</Loading>
          ))}
        {total === 0 &&
          (view.search ? (
            <EmptyState icon={SearchX} title="No book matches" />
          ) : (
            <EmptyState icon={LibraryBig} title="No books yet" />
          ))}
        {Boolean(total) && (
          <ul aria-label="Books" className={styles.list}>
            {list.data?.pages.flatMap(({ books }) =>
              books.map((book) => <BookRow key={book.id} book={book} isSelected={selected.has(book.id)} />),
            )}
          </ul>
        )}
      </div>
      {list.isFetchNextPageError && <ErrorNotice error={list.error} />}
      {list.hasNextPage && (
        <Row>
          <Button isPending={list.isFetchingNextPage} onPress={() => void list.fetchNextPage()}>
            Show more
          </Button>
        </Row>
      )}
    </Card>
  );
}

function BookRow({ book, isSelected }: { book: Book; isSelected: boolean }): ReactNode {
  return (
    <li>
      <label className={styles.tick}>
        <input
          type="checkbox"
          aria-label={`Select ${book.title}`}
          checked={isSelected}
          onChange={() => {
            if (isSelected) deselect(book.id);
            else select([book]);
          }}
        />
      </label>
      <Link href={editLink(book.id)} prefetch={false} className={styles.book}>
        <Cover book={book} />
        <span className={styles.names}>
          <strong>
            <bdi>{book.title}</bdi>
          </strong>
          <span>
            <bdi>{book.creators.join(', ') || 'No author'}</bdi>
            {book.series && (
              <>
                {' · '}
                <bdi>{book.series}</bdi> {book.seriesIndex}
              </>
            )}
          </span>
        </span>
        <span className={styles.format}>
          {book.formats.join(', ')}, {formatSize(book.files.reduce((sum, { size }) => sum + size, 0))}
        </span>
        <span className={styles.edit}>
          <Pencil aria-hidden />
          Edit
        </span>
      </Link>
    </li>
  );
}

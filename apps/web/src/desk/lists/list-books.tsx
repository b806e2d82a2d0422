import type { Book, BookList } from '@rainforest/client';
import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Cover } from '../../catalogue/books/cover.tsx';
import { useBookList, useBooksById } from '../../catalogue/lookups.ts';
import { SearchBox } from '../../catalogue/search/search-box.tsx';
import { IconButton } from '../../ui/button.tsx';
import { Hint } from '../../ui/layout.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { MoveButtons } from './move-buttons.tsx';
import { useListChange } from './use-list-change.ts';
import styles from './list-books.module.css';

const OFFERED = 6;

/** A list's books in order, and a search for more. Each change is saved at once. */
export function ListBooks({ list: { id, bookIds } }: { list: BookList }): ReactNode {
  const [search, setSearch] = useState('');
  const books = useBooksById(bookIds);
  const matches = useBookList({ search }, OFFERED + bookIds.length);
  const offered = matches.data?.pages[0]?.books.filter((book) => !bookIds.includes(book.id));
  const change = useListChange();
  return (
    <>
      <ol aria-label="On the list" className={styles.books}>
        {books.data?.map((book) => (
          <BookRow key={book.id} book={book}>
            <MoveButtons
              name={book.title}
              id={book.id}
              ids={bookIds}
              onMove={(beforeBook) => {
                change.mutate({ id, add: [book.id], beforeBook });
              }}
            />
            <IconButton
              icon={X}
              label={`Take ${book.title} off the list`}
              onPress={() => {
                change.mutate({ id, remove: [book.id] });
              }}
            />
          </BookRow>
        ))}
      </ol>
      <ErrorNotice error={change.error ?? books.error ?? matches.error} />
      <h3>Add books</h3>
      <SearchBox search={search} onSearch={setSearch} />
      {offered?.length === 0 && <Hint>No other book matches.</Hint>}
      <ul aria-label="Books to add" className={styles.books}>
        {offered?.slice(0, OFFERED).map((book) => (
          <BookRow key={book.id} book={book}>
            <IconButton
              icon={Plus}
              label={`Add ${book.title}`}
              onPress={() => {
                change.mutate({ id, add: [book.id] });
              }}
            />
          </BookRow>
        ))}
      </ul>
    </>
  );
}

function BookRow({ book, children }: { book: Book; children: ReactNode }): ReactNode {
  return (
    <li>
      <Cover book={book} />
      <span className={styles.names}>
        <strong>
          <bdi>{book.title}</bdi>
        </strong>
        <span>
          <bdi>{book.creators.join(', ')}</bdi>
        </span>
      </span>
      <span className={styles.actions}>{children}</span>
    </li>
  );
}

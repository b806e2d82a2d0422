import type { Book, BookFormat } from '@rainforest/client';
import { ArrowLeft, Bookmark, List, NotebookText, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../ui/button.tsx';
import { AppearanceMenu } from './appearance-menu.tsx';
import type { Preferences } from './preferences.ts';
import type { Open } from './reader-dialogs.tsx';
import type { Reading } from './use-reading.ts';
import styles from './reader.module.css';

interface ReaderHeaderProps {
  book: Book;
  format: BookFormat;
  hasText: boolean;
  reading: Reading;
  preferences: Preferences;
  open: Open | undefined;
  setOpen: (open: Open | undefined) => void;
  isBookmarked: boolean;
  onBookmark: () => void;
  onClose: () => void;
}

export function ReaderHeader(props: ReaderHeaderProps): ReactNode {
  const { book, format, preferences, open, setOpen, isBookmarked } = props;
  const { index, view } = props.reading;
  const opening = (what: Open) => () => {
    setOpen(what);
  };
  return (
    <header className={styles.header}>
      <div className={styles.tools}>
        <IconButton icon={ArrowLeft} label="Close book" onPress={props.onClose} />
      </div>
      <h1 dir="auto" className={styles.title}>
        {book.title}
      </h1>
      <div className={styles.tools}>
        {props.hasText && (
          <IconButton
            icon={Search}
            label="Search in the book"
            isDisabled={!index}
            onPress={opening('search')}
          />
        )}
        <IconButton
          icon={Bookmark}
          label="Bookmark this page"
          aria-pressed={isBookmarked}
          className={isBookmarked ? styles.bookmarked : undefined}
          isDisabled={!view}
          onClick={({ detail: clicks }) => {
            // The second click of a double click would take the bookmark away again.
            if (!(clicks > 1)) props.onBookmark();
          }}
        />
        <IconButton
          icon={NotebookText}
          label={props.hasText ? 'Bookmarks and notes' : 'Bookmarks'}
          isDisabled={!index}
          onPress={opening('marks')}
        />
        <AppearanceMenu
          preferences={preferences}
          fixed={view?.fixed ?? format !== 'EPUB'}
          isPdf={format === 'PDF'}
          isOpen={open === 'appearance'}
          onOpenChange={(isOpen) => {
            setOpen(isOpen ? 'appearance' : undefined);
          }}
          onShowKeys={opening('keys')}
        />
        <IconButton icon={List} label="Contents" isDisabled={!index} onPress={opening('contents')} />
      </div>
    </header>
  );
}

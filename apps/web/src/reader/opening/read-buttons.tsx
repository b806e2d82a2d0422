import type { Book } from '@rainforest/client';
import type { TitleFile } from '@rainforest/protocol/book';
import { BookOpen, KeyRound } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { readLink } from '../../catalogue/books/links.ts';
import { readableFiles, useFileToRead } from '../../my-books/chosen-file.ts';
import { FileDownload } from '../../my-books/download-button.tsx';
import { keyring } from '../../session/keys/connection.ts';
import { useFacts } from '../../session/library/queries.ts';
import { usePresence } from '../../session/presence.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { startOpening } from './opened-book.ts';

/**
 * A way into each of a title's files. While a member decides, it loads the code that opens and shows a book.
 * It asks the library nothing about the book.
 */
export function ReadButtons({ book }: { book: Book }): ReactNode {
  const presence = usePresence().data;
  const isGuest = presence?.person === null;
  const isMember = Boolean(presence?.person);
  const hidesDownload = useFacts()?.hideDownload ?? true;
  const readable = readableFiles(book);
  const usual = useFileToRead(book) ?? readable[0];
  useEffect(() => {
    if (!isMember) return;
    // If either fails, the reading screen reports it.
    void Promise.allSettled([import('./read-screen.tsx'), keyring().then((keys) => keys.loadShelfOpener())]);
  }, [isMember]);

  if (isGuest && !book.free) {
    return (
      <ButtonLink href="/join/" variant="primary" icon={BookOpen}>
        Join to read
      </ButtonLink>
    );
  }
  const linkTo = (file: TitleFile): ReactNode => (
    <ButtonLink
      key={file.id}
      href={readLink(book.id, file === usual ? undefined : file.format)}
      prefetch={false}
      onNavigate={() => {
        if (presence?.isUnlocked) startOpening(file.id);
      }}
      variant={file === usual ? 'primary' : 'secondary'}
      icon={BookOpen}
    >
      {file === usual ? 'Read' : `Read as ${file.format}`}
    </ButtonLink>
  );
  const unreadable = book.files.filter((file) => !readable.includes(file));
  const downloads = hidesDownload ? unreadable : book.files;
  return (
    <>
      {usual && linkTo(usual)}
      {readable.filter((file) => file !== usual).map(linkTo)}
      {isGuest || presence?.isUnlocked
        ? downloads.map((file) => <FileDownload key={file.id} book={book} file={file} />)
        : unreadable[0] && (
            <ButtonLink href={readLink(book.id, unreadable[0].format)} prefetch={false} icon={KeyRound}>
              Unlock to download
            </ButtonLink>
          )}
    </>
  );
}

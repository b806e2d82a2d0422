'use client';

import type { Book } from '@rainforest/client';
import { hasCode } from '@rainforest/protocol/errors';
import { isReadable } from '@rainforest/protocol/formats';
import { useRouter } from 'next/navigation';
import { type ComponentType, type ReactNode, useState } from 'react';
import { MembersOnly } from '../../account/unlocking/members-only.tsx';
import { LinkedBook } from '../../catalogue/books/linked-book.tsx';
import { bookLink, useLinkedBookId, useLinkedFormat } from '../../catalogue/books/links.ts';
import { useFileToRead } from '../../my-books/chosen-file.ts';
import { useBook } from '../../session/library/queries.ts';
import { usePresence } from '../../session/presence.ts';
import { Loading } from '../../ui/spinner.tsx';
import { DownloadOnly } from './download-only.tsx';
import { GuestReading } from './guest-reading.tsx';
import { MemberReading } from './member-reading.tsx';
import { Withdrawn } from './withdrawn.tsx';

interface Framed {
  /** Surrounds whatever shows in place of an open book. */
  frame: ComponentType<{ children: ReactNode }>;
}

export function ReadScreen({ frame: Frame }: Framed): ReactNode {
  const id = useLinkedBookId();
  const format = useLinkedFormat()?.toUpperCase();
  const { data: book, error } = useBook(id);
  const presence = usePresence().data;
  if (book && (presence?.isUnlocked || (book.free && presence?.person === null))) {
    const key = [id, format, presence.person?.profile].join();
    return <LinkedFile key={key} {...{ book, id, format }} isGuest={!presence.person} frame={Frame} />;
  }
  return (
    <Frame>
      {presence?.isUnlocked && hasCode(error, 'NOT_FOUND') ? (
        <Withdrawn id={id} known={undefined} />
      ) : (
        <LinkedBook>{() => <MembersOnly>{null}</MembersOnly>}</LinkedBook>
      )}
    </Frame>
  );
}

interface LinkedFileProps extends Framed {
  book: Book;
  id: string;
  format: string | undefined;
  isGuest: boolean;
}

function LinkedFile({ book, id, format, isGuest, frame: Frame }: LinkedFileProps): ReactNode {
  const router = useRouter();
  const usual = useFileToRead(book);
  // A title's id is that of its first file too, and then means the title.
  const named = book.files.find((each) =>
    format ? each.format === format : id !== book.id && [each.id, each.contentId].includes(id),
  );
  // Neither her reading elsewhere nor a librarian's change takes a file away from under her.
  const [file, setFile] = useState(named ?? usual);
  if (file === undefined && usual !== undefined) setFile(usual);

  if (file && isReadable(file.format)) {
    const Reading = isGuest ? GuestReading : MemberReading;
    const close = (): void => {
      router.replace(bookLink(book.id));
    };
    return <Reading book={book} file={{ ...file, format: file.format }} frame={Frame} onClose={close} />;
  }
  return (
    <Frame>
      {file === undefined ? (
        <Loading>Finding your place…</Loading>
      ) : (
        <DownloadOnly book={book} files={book.files.filter((each) => !isReadable(each.format))} />
      )}
    </Frame>
  );
}

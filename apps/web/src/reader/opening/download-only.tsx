import type { Book } from '@rainforest/client';
import type { TitleFile } from '@rainforest/protocol/book';
import { FileDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { bookLink } from '../../catalogue/books/links.ts';
import { FileDownload } from '../../my-books/download-button.tsx';
import { formatList } from '../../session/library/format.ts';
import { MessagePage } from '../../shell/page.tsx';
import { ButtonLink } from '../../ui/button.tsx';

export function DownloadOnly({ book, files }: { book: Book; files: TitleFile[] }): ReactNode {
  return (
    <MessagePage
      icon={FileDown}
      title="Download this book to read it"
      actions={
        <>
          {files.map((file) => (
            <FileDownload key={file.id} book={book} file={file} />
          ))}
          <ButtonLink href={bookLink(book.id)}>Back to the book’s page</ButtonLink>
        </>
      }
    >
      This page cannot show {formatList(files.map(({ format }) => format))} files. Download “
      <bdi>{book.title}</bdi>”, and open it on an e-reader or in an app that can.
    </MessagePage>
  );
}

import type { Book } from '@rainforest/client';
import { COVER_TYPES } from '@rainforest/protocol/book';
import { useMutation } from '@tanstack/react-query';
import { ImageUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components/FileTrigger';
import { Cover } from '../../catalogue/books/cover.tsx';
import { keyring } from '../../session/keys/connection.ts';
import { BOOKS, refresh } from '../../session/library/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Stack } from '../../ui/layout.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';

/** A little over what a cover may be, so that a huge file is refused without being read. */
const READ_AT_MOST = 9 * 2 ** 20;

export function CoverEditor({ book }: { book: Book }): ReactNode {
  const change = useMutation({
    mutationFn: async (picture: File | null) => {
      const cover = picture && new Uint8Array(await picture.slice(0, READ_AT_MOST).arrayBuffer());
      await (await keyring()).books.update(book.id, { cover });
    },
    onSuccess: () => refresh(BOOKS),
  });
  return (
    <Stack>
      <Cover key={book.coverUrl} book={book} />
      <FileTrigger
        acceptedFileTypes={COVER_TYPES}
        onSelect={(files) => {
          if (files?.[0]) change.mutate(files[0]);
        }}
      >
        <Button icon={ImageUp} isPending={change.isPending && change.variables !== null}>
          Choose a cover
        </Button>
      </FileTrigger>
      {book.hasCover && (
        <Button
          variant="quiet"
          isPending={change.isPending && change.variables === null}
          onPress={() => {
            change.mutate(null);
          }}
        >
          Remove the cover
        </Button>
      )}
      <ErrorNotice error={change.error} />
    </Stack>
  );
}

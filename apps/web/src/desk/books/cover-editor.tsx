import type { Book } from '@rainforest/client';
import { COVER_TYPES } from '@rainforest/protocol/book';
import { ignoring, RainforestError } from '@rainforest/protocol/errors';
import { useMutation } from '@tanstack/react-query';
import { ImageUp, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components/FileTrigger';
import { Cover } from '../../catalogue/books/cover.tsx';
import { keyring } from '../../session/keys/connection.ts';
import { library } from '../../session/library/library.ts';
import { BOOKS, refresh } from '../../session/library/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Stack } from '../../ui/layout.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { readChosen } from '../chosen-files.ts';
import { keptState, useKeptState } from '../kept-state.ts';

/** A little over what a cover may be, so that a huge file is refused without being read. */
const READ_AT_MOST = 9 * 2 ** 20;

interface Undo {
  id: string;
  /** The picture itself, since the server stops serving it at once. */
  former: Uint8Array;
  /** The address of what she put in its place. */
  coverUrl: string | null;
}

/** For the last cover that she removed or replaced. */
const lastUndo = keptState<Undo | null>('former-cover', null);

async function changeCover(id: string, picture: File | null): Promise<void> {
  const cover = picture && (await readChosen(picture, 0, READ_AT_MOST));
  const before = await library().book(id);
  // A cover that the store has lost can still be changed.
  const former =
    before.coverUrl &&
    (await library().server.request(before.coverUrl, {}).catch(ignoring('NOT_FOUND', 'DAMAGED')));
  await (await keyring()).books.update(id, { cover });
  const { coverUrl } = cover ? await library().book(id) : { coverUrl: null };
  if (former && coverUrl !== before.coverUrl) lastUndo.set({ id, former, coverUrl });
}

async function restoreCover({ id, former, coverUrl }: Undo): Promise<void> {
  if ((await library().book(id)).coverUrl !== coverUrl)
    throw new RainforestError('CONFLICT', 'The cover has been changed again since, so it was left as it is.');
  await (await keyring()).books.update(id, { cover: former });
  lastUndo.set(null);
}

export function CoverEditor({ book }: { book: Book }): ReactNode {
  const undo = useKeptState(lastUndo);
  const change = useMutation({
    mutationFn: (press: { button: 'choose' | 'remove' | 'undo'; act: () => Promise<void> }) => press.act(),
    onSettled: () => refresh(BOOKS),
  });
  const busy = change.isPending ? change.variables.button : undefined;
  const stateOf = (button: typeof busy): { isPending: boolean; isDisabled: boolean } => ({
    isPending: busy === button,
    isDisabled: change.isPending && busy !== button,
  });
  return (
    <Stack>
      <Cover key={book.coverUrl} book={book} isFullSize />
      <FileTrigger
        acceptedFileTypes={COVER_TYPES}
        onSelect={(files) => {
          const picture = files?.[0];
          if (picture) change.mutate({ button: 'choose', act: () => changeCover(book.id, picture) });
        }}
      >
        <Button icon={ImageUp} {...stateOf('choose')}>
          Choose a cover
        </Button>
      </FileTrigger>
      {book.hasCover && (
        <Button
          variant="quiet"
          {...stateOf('remove')}
          onPress={() => {
            change.mutate({ button: 'remove', act: () => changeCover(book.id, null) });
          }}
        >
          Remove the cover
        </Button>
      )}
      {undo?.id === book.id && undo.coverUrl === book.coverUrl && (
        <Button
          icon={Undo2}
          {...stateOf('undo')}
          onPress={() => {
            change.mutate({ button: 'undo', act: () => restoreCover(undo) });
          }}
        >
          Undo
        </Button>
      )}
      <ErrorNotice error={change.error} />
    </Stack>
  );
}

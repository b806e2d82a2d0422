import type { Book } from '@rainforest/client';
import type { TitleFile } from '@rainforest/protocol/book';
import type { ByteSource } from '@rainforest/protocol/bytes';
import { FORMATS } from '@rainforest/protocol/formats';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { keyring } from '../session/keys/connection.ts';
import { library } from '../session/library/library.ts';
import { usePresence } from '../session/presence.ts';
import { Button } from '../ui/button.tsx';
import { download } from '../ui/download.ts';
import { ErrorNotice } from '../ui/notice.tsx';
import { readableFiles } from './chosen-file.ts';
import { FetchButton, type Fetching } from './offline/fetch-button.tsx';
import { canShare, ShareDialog } from './share-dialog.tsx';

const PIECE_SIZE = 4 * 2 ** 20;
/** In characters, which leaves room for any script within a file system's 255 bytes. */
const LONGEST_NAME = 60;

async function piecesOf(source: ByteSource, fetching?: Fetching): Promise<Blob[]> {
  const pieces: Blob[] = [];
  for (let offset = 0; offset < source.size; offset += PIECE_SIZE) {
    if (fetching?.openly) fetching.onProgress(offset, source.size);
    pieces.push(new Blob([new Uint8Array(await source.read(offset, PIECE_SIZE))]));
    fetching?.signal.throwIfAborted();
  }
  return pieces;
}

/** Saves a file, decrypted on this device, or sends it to another app. For someone unlocked, or a guest at a free title. */
export function FileDownload({ book, file }: { book: Book; file: TitleFile }): ReactNode {
  const isGuest = usePresence().data?.person === null;
  const [ready, setReady] = useState<File>();
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => {
      isShown.current = false;
    };
  }, []);

  const { extension, mediaType: type } = FORMATS[file.format];
  const label = `Download ${file.format}`;
  const name =
    Array.from(book.title.replace(/[\\/:*?"<>|\p{Cc}]/gu, '_'))
      .slice(0, LONGEST_NAME)
      .join('') + extension;
  async function deliver(source: ByteSource, fetching?: Fetching): Promise<void> {
    const whole = new File(await piecesOf(source, fetching), name, { type });
    // A browser shares only straight after a press, so she is asked once the file is here.
    if (isShown.current && canShare(whole)) setReady(whole);
    else download(name, whole);
  }
  const asGuest = useMutation({ mutationFn: async () => deliver(await library().openFreeBook(file.id)) });
  return (
    <>
      {isGuest ? (
        <Button
          icon={Download}
          isPending={asGuest.isPending}
          onPress={() => {
            asGuest.mutate();
          }}
        >
          {label}
        </Button>
      ) : (
        <FetchButton
          label={label}
          file={file}
          // A file that she can read has its own offer of the new version, with a warning.
          update={!readableFiles(book).includes(file)}
          run={async (options) => deliver(await (await keyring()).openBook(file.id, options), options)}
        />
      )}
      <ErrorNotice error={asGuest.error} />
      {ready && <ShareDialog file={ready} onClose={setReady.bind(null, undefined)} />}
    </>
  );
}

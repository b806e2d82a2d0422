import type { Book } from '@rainforest/client';
import type { TitleFile } from '@rainforest/protocol/book';
import type { ByteSource } from '@rainforest/protocol/bytes';
import { FORMATS } from '@rainforest/protocol/formats';
import type { ReactNode } from 'react';
import { keyring } from '../session/keys/connection.ts';
import { library } from '../session/library/library.ts';
import { usePresence } from '../session/presence.ts';
import { DownloadButton } from '../ui/download-button.tsx';
import { download } from '../ui/download.ts';
import { FetchButton, type Fetching } from './offline/fetch-button.tsx';

const PIECE_SIZE = 4 * 2 ** 20;
/** In characters, which leaves room for any script within a file system's 255 bytes. */
const LONGEST_NAME = 60;

async function blobOf(source: ByteSource, type: string, fetching?: Fetching): Promise<Blob> {
  const pieces: Blob[] = [];
  for (let offset = 0; offset < source.size; offset += PIECE_SIZE) {
    if (fetching?.openly) fetching.onProgress(offset, source.size);
    pieces.push(new Blob([new Uint8Array(await source.read(offset, PIECE_SIZE))]));
    fetching?.signal.throwIfAborted();
  }
  return new Blob(pieces, { type });
}

/** Saves a file that the reader cannot show, decrypted on this device. For someone unlocked, or a guest at a free title. */
export function FileDownload({ book, file }: { book: Book; file: TitleFile }): ReactNode {
  const isGuest = usePresence().data?.person === null;
  const { extension, mediaType } = FORMATS[file.format];
  const label = `Download ${file.format}`;
  const name = Array.from(book.title).slice(0, LONGEST_NAME).join('') + extension;
  async function save(options: Fetching): Promise<void> {
    const source = await (await keyring()).openBook(file.id, options);
    download(name, await blobOf(source, mediaType, options));
  }
  return isGuest ? (
    <DownloadButton
      label={label}
      name={name}
      content={async () => blobOf(await library().openFreeBook(file.id), mediaType)}
    />
  ) : (
    <FetchButton label={label} file={file} update run={save} />
  );
}

// The files of a title that the library has: adding and replacing one, and encrypting all of them again.
import type { BookFile, BookFormat } from '@rainforest/ebook';
import { type Book, fileOf } from '@rainforest/protocol/book';
import { actions, present } from '@rainforest/protocol/channel';
import { RainforestError } from '@rainforest/protocol/errors';
import { retryConflicts } from '../actions/conflicts.ts';
import type { Actor } from '../actor.ts';
import { fetchBook } from '../catalogue.ts';
import { unexposedAccess } from '../rotation/unexposed-seed.ts';
import { openByRanges } from './by-ranges.ts';
import { identify } from './identify.ts';
import { type UploadedFile, uploadFile } from './new-book.ts';
import { wrapArrival } from './shelves.ts';
import { Uploader } from './uploader.ts';

export interface UploadOptions {
  onProgress?: (progress: { bytesDone: number; size: number }) => void;
  signal?: AbortSignal;
}

export interface PutFileOptions extends UploadOptions {
  /** Refuses a file that would not replace the one of this format. With null, it refuses one that would replace any. */
  replaces?: BookFormat | null;
  /** Refuses to replace any other version than this. */
  expectedContentId?: string;
}

export interface PutFileResult {
  fileId: string;
  format: BookFormat;
  /** It took the place of other bytes. */
  replaced: boolean;
  /** What readers will miss in the file, as sentences. */
  warnings: string[];
}

export async function putFile(
  actor: Actor,
  id: string,
  source: BookFile,
  { replaces, expectedContentId, ...options }: PutFileOptions,
): Promise<PutFileResult> {
  const uploader = new Uploader(actor, options.signal);
  await uploader.authorize();
  const book = await fetchBook(actor.server, id);
  const {
    id: contentId,
    format,
    warnings,
  } = await identify(actor.enclave.libraryId, source, { isPart: true });
  const held = fileOf(book, { format });
  if (held?.contentId === contentId) return { fileId: held.id, format, replaced: false, warnings };
  checkIntent(book, format, replaces);
  const { size } = source;
  const content = { id: contentId, format, file: source };
  const { file, key } = await uploadFile(actor.enclave.libraryId, uploader, content, (bytesDone) =>
    options.onProgress?.({ bytesDone, size }),
  );
  try {
    const { files } = await retryConflicts(async () => {
      const access = await unexposedAccess(actor);
      // A long upload leaves a colleague time to add the same format.
      if (replaces === null) checkIntent(await fetchBook(actor.server, id), format, replaces, contentId);
      const wrappedKey = await wrapArrival(access, contentId, key);
      return actor.enclave.write(actions.putFiles, {
        keyId: access.newest.keyId,
        files: [{ id, file, wrappedKey, expectedContentId }],
      });
    });
    const { fileId, replaced } = present(files[0]);
    return { fileId, format, replaced, warnings };
  } finally {
    key.fill(0);
  }
}

function checkIntent(
  book: Book,
  format: BookFormat,
  replaces?: BookFormat | null,
  ownContentId?: string,
): void {
  if (replaces && replaces !== format)
    throw new RainforestError(
      'BAD_INPUT',
      `The file’s format is ${format}, so it cannot replace the ${replaces} file.`,
    );
  if (
    replaces === null &&
    book.files.some((file) => file.format === format && file.contentId !== ownContentId)
  )
    throw new RainforestError(
      'BAD_INPUT',
      `“${book.title}” has a file of the format ${format} already. Replace that one instead.`,
    );
}

/** `endFree` also ends the title's being free, in the write that retires its public keys. */
export async function rekeyBook(
  actor: Actor,
  id: string,
  { onProgress, signal, endFree }: UploadOptions & { endFree?: boolean },
): Promise<void> {
  const uploader = new Uploader(actor, signal);
  await uploader.authorize();
  const book = await fetchBook(actor.server, id);
  const size = book.files.reduce((sum, file) => sum + file.size, 0);
  const bodies: UploadedFile[] = [];
  try {
    let before = 0;
    for (const file of book.files) {
      const content = { id: file.contentId, format: file.format, file: await openByRanges(actor, file) };
      bodies.push(
        await uploadFile(actor.enclave.libraryId, uploader, content, (sent) =>
          onProgress?.({ bytesDone: before + sent, size }),
        ),
      );
      before += file.size;
    }
    await retryConflicts(async () => {
      const access = await unexposedAccess(actor);
      const files = await Promise.all(
        bodies.map(async ({ file: { contentId, blob }, key }) => ({
          contentId,
          blob,
          wrappedKey: await wrapArrival(access, contentId, key),
        })),
      );
      await actor.enclave.write(actions.rekeyBook, { keyId: access.newest.keyId, id, files, endFree });
    });
  } finally {
    for (const { key } of bodies) key.fill(0);
  }
}

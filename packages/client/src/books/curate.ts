// Changes to a book that the library has.
import type { BookDetails } from '@rainforest/ebook';
import { withOutdated } from '@rainforest/protocol/book';
import { randomBytes } from '@rainforest/protocol/bytes';
import { actions } from '@rainforest/protocol/channel';
import { encryptBody } from '@rainforest/protocol/stored';
import { KEY_SIZE } from '@rainforest/protocol/symmetric';
import { retryConflicts } from '../actions/conflicts.ts';
import type { Actor } from '../actor.ts';
import { unexposedAccess } from '../rotation/unexposed-seed.ts';
import { openBook } from './open.ts';
import { toUpdate, uploadCover } from './records.ts';
import { wrapArrival } from './shelves.ts';
import { Uploader } from './uploader.ts';

export interface BookChanges extends Partial<BookDetails> {
  /** A picture's bytes, or null for no cover. */
  cover?: Uint8Array | null;
}

export interface RekeyOptions {
  onProgress?: (progress: { bytesDone: number; size: number }) => void;
}

export async function updateBook(actor: Actor, id: string, { cover, ...typed }: BookChanges): Promise<void> {
  const changes = (await import('@rainforest/ebook/details')).checkDetails(typed);
  const picture = cover && (await import('@rainforest/ebook')).coverFrom(cover);
  const update = toUpdate(id, withOutdated(changes));
  update.removeCover = cover === null;
  if (picture) update.cover = await uploadCover(new Uploader(actor), picture);
  await actor.enclave.write(actions.updateBooks, { books: [update] });
}

export async function rekeyBook(actor: Actor, id: string, { onProgress }: RekeyOptions): Promise<void> {
  const { enclave } = actor;
  const uploader = new Uploader(actor);
  await uploader.authorize();
  const book = await openBook(actor, id);
  const { size } = book;
  const key = randomBytes(KEY_SIZE);
  try {
    const body = encryptBody(key, { libraryId: enclave.libraryId, bookId: id, size }, book);
    const blob = await uploader.upload(body, (sent) =>
      onProgress?.({ bytesDone: Math.min(sent, size), size }),
    );
    await retryConflicts(async () => {
      const access = await unexposedAccess(actor);
      const wrappedKey = await wrapArrival(access, id, key);
      await enclave.write(actions.rekeyBook, {
        keyId: access.newest.keyId,
        id,
        files: [{ contentId: id, blob, wrappedKey }],
      });
    });
  } finally {
    key.fill(0);
  }
}

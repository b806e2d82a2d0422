// Changes to the details and the cover of a book that the library has.
import type { BookDetails } from '@rainforest/ebook';
import { withOutdated } from '@rainforest/protocol/book';
import { actions } from '@rainforest/protocol/channel';
import type { Actor } from '../actor.ts';
import { toUpdate, uploadCover } from './records.ts';
import { Uploader } from './uploader.ts';

export interface BookChanges extends Partial<BookDetails> {
  /** A picture's bytes, or null for no cover. */
  cover?: Uint8Array | null;
}

export async function updateBook(actor: Actor, id: string, { cover, ...typed }: BookChanges): Promise<void> {
  const changes = (await import('@rainforest/ebook/details')).checkDetails(typed);
  const picture = cover && (await import('@rainforest/ebook')).coverFrom(cover);
  const update = toUpdate(id, withOutdated(changes));
  update.removeCover = cover === null;
  if (picture) update.cover = await uploadCover(new Uploader(actor), picture);
  await actor.enclave.write(actions.updateBooks, { books: [update] });
}

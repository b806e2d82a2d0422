import { loadTdue } from '@rainforest/pq-wasm/tdue';
import { fileOf } from '@rainforest/protocol/book';
import type { ByteSource } from '@rainforest/protocol/bytes';
import { present } from '@rainforest/protocol/channel';
import { hasCode } from '@rainforest/protocol/errors';
import { decryptBody } from '@rainforest/protocol/stored';
import type { Actor } from '../actor.ts';
import { fetchBook } from '../catalogue.ts';
import { bookKeyAt, fetchShelf } from './shelves.ts';

/** Spares the first `openBook` the wait for its WebAssembly. */
export async function loadShelfOpener(): Promise<void> {
  await loadTdue();
}

/** A book that is rekeyed while it is open goes on from its new copy. */
export async function openBook(actor: Actor, id: string): Promise<ByteSource> {
  let copy = await openCopy(actor, id);
  return {
    size: copy.size,
    async read(offset, length) {
      try {
        return await copy.read(offset, length);
      } catch (error) {
        if (!hasCode(error, 'NOT_FOUND')) throw error;
        copy = await openCopy(actor, id);
        return copy.read(offset, length);
      }
    },
  };
}

async function openCopy({ server, enclave, pass }: Actor, id: string): Promise<ByteSource> {
  const located = fetchBook(server, id).then((book) => present(fileOf(book, { id })));
  // Her access is asked for while the book is looked up. If both fail, the book's absence is the reason.
  const opening = pass.use(async (access) => {
    const { shelf, slot } = await located;
    return bookKeyAt(access, await fetchShelf(server, access, shelf), slot);
  });
  opening.catch(() => undefined);
  const { contentId, blob, size } = await located;
  const bookKey = await opening;
  const fetchRange = (start: number, end: number): Promise<Uint8Array> =>
    pass.use(({ headers }) =>
      server.request(`/blobs/${blob}`, {
        headers: { ...headers, range: `bytes=${start}-${end - 1}` },
        cache: 'no-store',
      }),
    );
  try {
    return await decryptBody(bookKey, { libraryId: enclave.libraryId, bookId: contentId, size }, fetchRange);
  } finally {
    bookKey.fill(0);
  }
}

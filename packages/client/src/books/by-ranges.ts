import type { ByteSource } from '@rainforest/protocol/bytes';
import { hasCode, RainforestError } from '@rainforest/protocol/errors';
import { decryptBody } from '@rainforest/protocol/stored';
import type { Actor } from '../actor.ts';
import { fetchBook, type LocatedFile } from '../catalogue.ts';
import { bookKeyAt, fetchShelf } from './shelves.ts';

/** Tells the server which file is read, and where. One that is rekeyed meanwhile goes on from its new body. */
export async function openByRanges(actor: Actor, file: LocatedFile): Promise<ByteSource> {
  let body = await openBody(actor, file);
  return {
    size: file.size,
    async read(offset, length) {
      try {
        return await body.read(offset, length);
      } catch (error) {
        if (!hasCode(error, 'NOT_FOUND')) throw error;
        const { files } = await fetchBook(actor.server, file.id);
        const same = files.find(({ contentId }) => contentId === file.contentId);
        if (!same)
          throw new RainforestError(
            'NOT_FOUND',
            'The library has replaced or removed this file. Open the book again.',
          );
        body = await openBody(actor, same);
        return body.read(offset, length);
      }
    },
  };
}

async function openBody(
  { server, enclave, pass }: Actor,
  { contentId, size, blob, shelf, slot }: LocatedFile,
): Promise<ByteSource> {
  const key = await pass.use(async (access) =>
    bookKeyAt(access, await fetchShelf(server, access, shelf), slot),
  );
  const fetchRange = (start: number, end: number): Promise<Uint8Array> =>
    pass.use(({ headers }) =>
      server.request(`/blobs/${blob}`, {
        headers: { ...headers, range: `bytes=${start}-${end - 1}` },
        cache: 'no-store',
      }),
    );
  try {
    return await decryptBody(key, { libraryId: enclave.libraryId, bookId: contentId, size }, fetchRange);
  } finally {
    key.fill(0);
  }
}

// Titles that anyone may read. Their keys are public, and the server sees which ranges of which file are asked for.
import { fileOf } from '@rainforest/protocol/book';
import type { ByteSource } from '@rainforest/protocol/bytes';
import { hasCode, RainforestError } from '@rainforest/protocol/errors';
import type { BookFormat } from '@rainforest/protocol/formats';
import { decryptBody } from '@rainforest/protocol/stored';
import { hex } from '@scure/base';
import { fetchBook, fetchIdentity } from './catalogue.ts';
import type { Server } from './server.ts';

/** A book that is rekeyed while it is open goes on from its new copy, unless that holds other bytes. */
export async function openFreeBook(server: Server, id: string, format?: BookFormat): Promise<ByteSource> {
  let copy = await openCopy(server, id, format);
  const { contentId, size } = copy;
  return {
    size,
    async read(offset, length) {
      try {
        return await copy.read(offset, length);
      } catch (error) {
        const next = hasCode(error, 'NOT_FOUND') && (await openCopy(server, contentId));
        if (!next || next.contentId !== contentId) throw error;
        return (copy = next).read(offset, length);
      }
    },
  };
}

async function openCopy(
  server: Server,
  id: string,
  format?: BookFormat,
): Promise<ByteSource & { contentId: string }> {
  const [book, library] = await Promise.all([fetchBook(server, id), fetchIdentity(server)]);
  const file = fileOf(book, { id, format });
  if (!file) throw new RainforestError('NOT_FOUND', `That book has no ${format} file.`);
  const { contentId, size, blob, freeKey } = file;
  if (!freeKey) {
    throw new RainforestError('NOT_SUBSCRIBED', 'This book is not free to read. It needs a subscription.');
  }
  const body = await decryptBody(
    hex.decode(freeKey),
    { libraryId: library.id, bookId: contentId, size },
    (start, end) =>
      server.request(`/free/${contentId}/${blob}`, { headers: { range: `bytes=${start}-${end - 1}` } }),
  );
  return { contentId, size, read: (offset, length) => body.read(offset, length) };
}

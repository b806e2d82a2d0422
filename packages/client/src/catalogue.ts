// The public GraphQL queries, whose texts are in catalogue.graphql.
import type { LocatedFile } from '@rainforest/catalogue';
import type { Book } from '@rainforest/protocol/book';
import { fingerprint, present } from '@rainforest/protocol/channel';
import { RainforestError } from '@rainforest/protocol/errors';
import { Max } from '@rainforest/protocol/limits';
import { base64 } from '@scure/base';
import { BooksByIdDocument, IdentityDocument, LocatedBookDocument } from './catalogue.generated.ts';
import type { Facts } from './facts.ts';
import type { Server } from './server.ts';

export interface LibraryInfo {
  id: string;
  /** The hash of the enclave's request key, which a profile pins. */
  fingerprint: string;
  /** How the enclave proves what it runs. `simulated` proves nothing. */
  attestation: string;
  /** A throwaway library that anyone may enter as staff. */
  demo: boolean;
  /** Null until the library is founded. */
  facts: Facts | null;
}

export interface Identity extends LibraryInfo {
  requestKey: Uint8Array;
}

export type { LocatedFile };

export interface LocatedBook extends Book {
  files: LocatedFile[];
}

export async function fetchIdentity(server: Server): Promise<Identity> {
  const { library } = await server.graphql(IdentityDocument, {});
  const requestKey = base64.decode(library.requestKey);
  // Computed here, since a fingerprint that the server merely states would pin nothing.
  return { ...library, requestKey, fingerprint: fingerprint(requestKey) };
}

export async function fetchBooksById(server: Server, ids: string[]): Promise<Book[]> {
  const books: Book[] = [];
  for (let start = 0; start < ids.length; start += Max.BOOKS_PER_PAGE) {
    const { booksById } = await server.graphql(BooksByIdDocument, {
      ids: ids.slice(start, start + Max.BOOKS_PER_PAGE),
    });
    books.push(...booksById);
  }
  return books;
}

export const unknownBook = (): RainforestError =>
  new RainforestError('NOT_FOUND', 'The library has no book with that id.');

export async function fetchBook(server: Server, id: string): Promise<LocatedBook> {
  const { book } = await server.graphql(LocatedBookDocument, { id });
  if (!book) throw unknownBook();
  const { places, ...record } = book;
  return { ...record, files: book.files.map((file, at) => ({ ...file, ...present(places[at]) })) };
}

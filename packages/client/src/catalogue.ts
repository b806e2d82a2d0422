// The public GraphQL queries, whose texts are in catalogue.graphql.
import { fingerprint } from '@rainforest/protocol/channel';
import { RainforestError } from '@rainforest/protocol/errors';
import { base64 } from '@scure/base';
import {
  BooksByIdDocument,
  BackupStateDocument,
  type BackupTrouble,
  BooksDocument,
  FacetsDocument,
  IdentityDocument,
  LastBackupDocument,
  LocatedBookDocument,
} from './catalogue.generated.ts';
import type { Server } from './server.ts';
import type { Book, BookFacets, BookFilter, BookPage, BookSort, LibraryInfo } from './types.ts';

const MAX_PAGE = 200;

export interface BookQuery extends BookFilter {
  sort?: BookSort;
  /** At most 200. */
  first?: number;
  after?: string;
}

export interface Identity extends LibraryInfo {
  requestKey: Uint8Array;
}

/** A book, with where its key and its body lie. */
export interface LocatedBook extends Book {
  shelf: number;
  slot: number;
  blob: string;
}

export async function fetchIdentity(server: Server): Promise<Identity> {
  const { library } = await server.graphql(IdentityDocument, {});
  const requestKey = base64.decode(library.requestKey);
  // Computed here, since a fingerprint that the server merely states would pin nothing.
  return { ...library, requestKey, fingerprint: fingerprint(requestKey) };
}

export async function fetchLastBackup(server: Server): Promise<string | null> {
  return (await server.graphql(LastBackupDocument, {})).lastBackupAt;
}

export async function fetchBackupTrouble(server: Server): Promise<BackupTrouble | null> {
  return (await server.graphql(BackupStateDocument, {})).backupTrouble;
}

export async function fetchBooks(server: Server, query: BookQuery): Promise<BookPage> {
  const { books } = await server.graphql(BooksDocument, query);
  const { hasNextPage, endCursor } = books.pageInfo;
  return { totalCount: books.totalCount, books: books.nodes, next: hasNextPage ? endCursor : null };
}

export async function fetchFacets(server: Server, filter: BookFilter): Promise<BookFacets> {
  const { books } = await server.graphql(FacetsDocument, filter);
  return books.facets;
}

export async function fetchBooksById(server: Server, ids: string[]): Promise<Book[]> {
  const books: Book[] = [];
  for (let start = 0; start < ids.length; start += MAX_PAGE) {
    const { booksById } = await server.graphql(BooksByIdDocument, {
      ids: ids.slice(start, start + MAX_PAGE),
    });
    books.push(...booksById);
  }
  return books;
}

async function findBook(server: Server, id: string): Promise<LocatedBook | null> {
  const { book } = await server.graphql(LocatedBookDocument, { id });
  return book;
}

export async function fetchBook(server: Server, id: string): Promise<LocatedBook> {
  const book = await findBook(server, id);
  if (!book) throw new RainforestError('NOT_FOUND', 'The library has no book with that id.');
  return book;
}

// The public GraphQL queries.
import { base64 } from '@scure/base';
import { fingerprint } from './channel/fingerprint.ts';
import { RainforestError } from './errors.ts';
import type { Server } from './server.ts';
import type { Book, BookFacets, BookFilter, BookPage, BookSort, LibraryInfo } from './types.ts';

const FACT_FIELDS =
  'name currency price plans { months price } howToPay invitationOnly month generation foundedAt dueAt';
const BOOK_FIELDS =
  'id title creators language description subjects published isbn format size hasCover coverUrl addedAt';
const FILTER_VARIABLES = '$search: String, $author: String, $subject: String, $language: String';
const FILTER = 'search: $search, author: $author, subject: $subject, language: $language';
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
  const { library } = await server.graphql<{
    library: Omit<LibraryInfo, 'fingerprint'> & { requestKey: string };
  }>(`{ library { id requestKey attestation demo facts { ${FACT_FIELDS} } } }`);
  const requestKey = base64.decode(library.requestKey);
  // Computed here, since a fingerprint that the server merely states would pin nothing.
  return { ...library, requestKey, fingerprint: fingerprint(requestKey) };
}

export async function fetchBooks(server: Server, query: BookQuery): Promise<BookPage> {
  const { books } = await server.graphql<{
    books: {
      totalCount: number;
      nodes: Book[];
      pageInfo: { hasNextPage: boolean; endCursor: string | null };
    };
  }>(
    `query (${FILTER_VARIABLES}, $sort: BookSort, $first: Int = 20, $after: String) {
      books(${FILTER}, sort: $sort, first: $first, after: $after) {
        totalCount nodes { ${BOOK_FIELDS} } pageInfo { hasNextPage endCursor }
      }
    }`,
    query,
  );
  const { hasNextPage, endCursor } = books.pageInfo;
  return { totalCount: books.totalCount, books: books.nodes, next: hasNextPage ? endCursor : null };
}

export async function fetchFacets(server: Server, filter: BookFilter): Promise<BookFacets> {
  const { books } = await server.graphql<{ books: { facets: BookFacets } }>(
    `query (${FILTER_VARIABLES}) {
      books(${FILTER}, first: 0) {
        facets { authors { value count } subjects { value count } languages { value count } }
      }
    }`,
    filter,
  );
  return books.facets;
}

export async function fetchBooksById(server: Server, ids: string[]): Promise<Book[]> {
  const books: Book[] = [];
  for (let start = 0; start < ids.length; start += MAX_PAGE) {
    const { booksById } = await server.graphql<{ booksById: Book[] }>(
      `query ($ids: [ID!]!) { booksById(ids: $ids) { ${BOOK_FIELDS} } }`,
      { ids: ids.slice(start, start + MAX_PAGE) },
    );
    books.push(...booksById);
  }
  return books;
}

export async function findBook(server: Server, id: string): Promise<LocatedBook | null> {
  const { book } = await server.graphql<{ book: LocatedBook | null }>(
    `query ($id: ID!) { book(id: $id) { ${BOOK_FIELDS} shelf slot blob } }`,
    { id },
  );
  return book;
}

export async function fetchBook(server: Server, id: string): Promise<LocatedBook> {
  const book = await findBook(server, id);
  if (!book) throw new RainforestError('NOT_FOUND', 'The library has no book with that id.');
  return book;
}

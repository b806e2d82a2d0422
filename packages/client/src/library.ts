import type { Book } from '@rainforest/protocol/book';
import type { ByteSource } from '@rainforest/protocol/bytes';
import type { BookFormat } from '@rainforest/protocol/formats';
import type { StewardCandidate } from './cards/types.ts';
import {
  BackupStateDocument,
  type BackupTrouble,
  BooksDocument,
  FacetsDocument,
  FacetValuesDocument,
  LastBackupDocument,
  ListsDocument,
} from './catalogue.generated.ts';
import { fetchBook, fetchBooksById, fetchIdentity, type LibraryInfo } from './catalogue.ts';
import { Server, type ServerOptions } from './server.ts';

/** Which books. All that is given must hold. */
export interface BookFilter {
  /** Words in the title, creators, contributors, series, subjects or sort names. */
  search?: string;
  author?: string;
  subject?: string;
  language?: string;
  /** A name, less the role. */
  contributor?: string;
  series?: string;
  publisher?: string;
  /** True for only the books that anyone may read. */
  free?: boolean;
}

export type BookSort = 'NEWEST' | 'TITLE' | 'AUTHOR' | 'PUBLISHED' | 'SERIES';

export interface FacetValue {
  value: string;
  count: number;
}

/** The commonest values of each filter, with how many books each would give. */
export type BookFacets = Record<'authors' | 'subjects' | 'languages' | 'series' | 'publishers', FacetValue[]>;

export type BookFacet = 'AUTHOR' | 'SUBJECT' | 'LANGUAGE' | 'CONTRIBUTOR' | 'SERIES' | 'PUBLISHER';

export interface FacetQuery extends BookFilter {
  facet: BookFacet;
  /** Words in the value. A value that is just these words comes first. */
  matching?: string;
  /** At most 200. */
  first?: number;
  after?: string;
}

export interface FacetPage {
  totalCount: number;
  values: FacetValue[];
  /** Pass it as `after` for the next page; null on the last. */
  next: string | null;
}

export interface BookPage {
  totalCount: number;
  books: Book[];
  /** Pass it as `after` for the next page; null on the last. */
  next: string | null;
}

export interface BookQuery extends BookFilter {
  sort?: BookSort;
  /** At most 200. */
  first?: number;
  after?: string;
}

/** Books that librarians have chosen for the home page, in order. */
export interface BookList {
  id: string;
  name: string;
  bookIds: string[];
}

/** A library as anyone sees it. It needs no keys and loads no WebAssembly. */
export class Library {
  readonly url: string;
  /** @internal */
  readonly server: Server;

  constructor(url: string, options: ServerOptions = {}) {
    this.server = new Server(url, options);
    this.url = this.server.url.origin;
  }

  async info(): Promise<LibraryInfo> {
    const { id, fingerprint, attestation, demo, facts } = await fetchIdentity(this.server);
    return { id, fingerprint, attestation, demo, facts };
  }

  /** When its operator last made a backup, in ISO 8601, or null if never. */
  async lastBackupAt(): Promise<string | null> {
    return (await this.server.graphql(LastBackupDocument, {})).lastBackupAt;
  }

  /** What is wrong with its continuous backup. Null if that is up to date, or none is kept. */
  async backupTrouble(): Promise<BackupTrouble | null> {
    return (await this.server.graphql(BackupStateDocument, {})).backupTrouble;
  }

  /** The steward that its server offers for appointment, or null if it has none. */
  async stewardCandidate(): Promise<StewardCandidate | null> {
    return (await import('./cards/candidate.ts')).fetchStewardCandidate(this.server);
  }

  /** Newest first, unless `sort` says otherwise. */
  async books(query: BookQuery = {}): Promise<BookPage> {
    const { books } = await this.server.graphql(BooksDocument, query);
    const { hasNextPage, endCursor } = books.pageInfo;
    return { totalCount: books.totalCount, books: books.nodes, next: hasNextPage ? endCursor : null };
  }

  async facets(filter: BookFilter = {}): Promise<BookFacets> {
    return (await this.server.graphql(FacetsDocument, filter)).books.facets;
  }

  /** Every value of one filter, from A to Z. That filter itself is not applied. */
  async facetValues(query: FacetQuery): Promise<FacetPage> {
    const { totalCount, nodes, pageInfo } = (await this.server.graphql(FacetValuesDocument, query))
      .facetValues;
    return { totalCount, values: nodes, next: pageInfo.hasNextPage ? pageInfo.endCursor : null };
  }

  /** By its id, the id of one of its files, or an id that it once had. */
  book(id: string): Promise<Book> {
    return fetchBook(this.server, id);
  }

  /** In the order of the ids. A book that the library lacks, or has withdrawn, is left out. */
  booksById(ids: string[]): Promise<Book[]> {
    return fetchBooksById(this.server, ids);
  }

  async lists(): Promise<BookList[]> {
    return (await this.server.graphql(ListsDocument, {})).lists;
  }

  /** For a title that is `free`. The server sees which parts of which book are read. */
  async openFreeBook(id: string, { format }: { format?: BookFormat } = {}): Promise<ByteSource> {
    return (await import('./free-books.ts')).openFreeBook(this.server, id, format);
  }
}

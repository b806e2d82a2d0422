import type { BackupTrouble } from './catalogue.generated.ts';
import {
  fetchBackupTrouble,
  fetchBook,
  fetchBooks,
  fetchBooksById,
  fetchFacets,
  fetchIdentity,
  fetchLastBackup,
  type BookQuery,
} from './catalogue.ts';
import { Server } from './server.ts';
import type { Book, BookFacets, BookFilter, BookPage, LibraryInfo } from './types.ts';

/** A library as anyone sees it. It needs no keys and loads no WebAssembly. */
export class Library {
  readonly url: string;
  /** @internal */
  readonly server: Server;

  constructor(url: string) {
    this.server = new Server(url);
    this.url = this.server.url.origin;
  }

  async info(): Promise<LibraryInfo> {
    const { id, fingerprint, attestation, demo, facts } = await fetchIdentity(this.server);
    return { id, fingerprint, attestation, demo, facts };
  }

  /** When its operator last made a backup, in ISO 8601, or null if never. */
  lastBackupAt(): Promise<string | null> {
    return fetchLastBackup(this.server);
  }

  /** What is wrong with its continuous backup. Null if that is up to date, or none is kept. */
  backupTrouble(): Promise<BackupTrouble | null> {
    return fetchBackupTrouble(this.server);
  }

  /** Newest first, unless `sort` says otherwise. */
  books(query: BookQuery = {}): Promise<BookPage> {
    return fetchBooks(this.server, query);
  }

  facets(filter: BookFilter = {}): Promise<BookFacets> {
    return fetchFacets(this.server, filter);
  }

  book(id: string): Promise<Book> {
    return fetchBook(this.server, id);
  }

  /** In the order of the ids. A book that the library lacks, or has withdrawn, is left out. */
  booksById(ids: string[]): Promise<Book[]> {
    return fetchBooksById(this.server, ids);
  }
}

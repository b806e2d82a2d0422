import type { BookIndex } from '@rainforest/catalogue';
import type { Book } from '@rainforest/protocol/book';
import type { BookFormat } from '@rainforest/protocol/formats';
import type { PinnedLibrary } from '../accounts/vault.ts';
import { unknownBook } from '../catalogue.ts';
import type {
  BookFacets,
  BookFilter,
  BookList,
  BookPage,
  BookQuery,
  FacetPage,
  FacetQuery,
  Library,
} from '../library.ts';
import type { ProfileStore } from '../profile-store.ts';
import type { Follower } from './follower.ts';
import type * as Queries from './queries.ts';
import { type FileLocation, SLOTS_PER_SHELF, type Thumbnail } from './types.ts';

const queries = (): Promise<typeof Queries> => import('./queries.ts');

/**
 * The catalogue on a member's device. It answers as `Library` does, but causes no request that depends on the question.
 * It needs no keys, and once it has been fetched no connection.
 */
export class Catalogue {
  readonly #library: Library;
  readonly #store: ProfileStore;
  readonly #pin: () => Promise<PinnedLibrary>;
  readonly #listeners = new Set<() => void>();
  #started: Promise<Follower> | undefined;

  /** @internal */
  constructor(library: Library, store: ProfileStore, pin: () => Promise<PinnedLibrary>) {
    this.#library = library;
    this.#store = store;
    this.#pin = pin;
  }

  /** Newest first, unless `sort` says otherwise. */
  async books(query: BookQuery = {}): Promise<BookPage> {
    return (await queries()).books(await this.#index(), query);
  }

  async facets(filter: BookFilter = {}): Promise<BookFacets> {
    return (await queries()).facets(await this.#index(), filter);
  }

  /** Every value of one filter, from A to Z. That filter itself is not applied. */
  async facetValues(query: FacetQuery): Promise<FacetPage> {
    return (await queries()).facetValues(await this.#index(), query);
  }

  /** By its id, the id of one of its files, or an id that it once had. */
  async book(id: string): Promise<Book> {
    const [book] = await this.booksById([id]);
    if (!book) throw unknownBook();
    return book;
  }

  /** In the order of the ids. A book that the library lacks, or has withdrawn, is left out. */
  async booksById(ids: string[]): Promise<Book[]> {
    return (await queries()).booksById(await this.#index(), ids);
  }

  async lists(): Promise<BookList[]> {
    await this.#index();
    return structuredClone((await this.#follower()).lists);
  }

  /** The file of that format, or else the one that the id names, or else the book's first. */
  async locate(id: string, { format }: { format?: BookFormat } = {}): Promise<FileLocation> {
    return (await queries()).locate(await this.#index(), (await this.#follower()).libraryId, id, format);
  }

  /** @internal How many slots of the shelves it takes to reach every file's key. */
  async slots(): Promise<number> {
    const files = (await this.#index()).files();
    return files.reduce((most, { shelf, slot }) => Math.max(most, shelf * SLOTS_PER_SHELF + slot + 1), 0);
  }

  /**
   * How many files the first could be, to a server that has seen a fetch of each and takes them for one title.
   * @internal
   */
  async countAlike(fileIds: string[], isFreeOnly: boolean): Promise<number> {
    const [index, { libraryId }] = [await this.#index(), await this.#follower()];
    return (await queries()).countAlike(index, libraryId, fileIds, isFreeOnly);
  }

  /** Waits for its pack. Null if the book has no cover, or is older than the packs reach. */
  async thumbnail({ coverUrl }: Pick<Book, 'coverUrl'>): Promise<Thumbnail | null> {
    return (await this.#follower()).thumbnail(coverUrl?.split('/').at(-1) ?? '');
  }

  /** Fetches the packs of thumbnails, now and whenever they change. Call it at the start, whatever she looks at first. */
  async keepThumbnails(): Promise<void> {
    await (await this.#follower()).keepThumbnails();
  }

  /** Asks for changes now. It does that by itself at its first use, after a write and every 30 seconds. */
  async refresh(): Promise<void> {
    await (await this.#follower()).refresh();
  }

  /** Returns the function that ends the calls. */
  onChange(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Stops asking for changes and frees the memory, until its next use. */
  async close(): Promise<void> {
    const started = this.#started?.catch(() => undefined);
    this.#started = undefined;
    await (await started)?.stop();
  }

  async #index(): Promise<BookIndex> {
    return (await this.#follower()).index();
  }

  #follower(): Promise<Follower> {
    return (this.#started ??= Promise.all([import('./follower.ts'), this.#pin()]).then(
      ([{ Follower }, pin]) =>
        new Follower(this.#library, pin, this.#store, () => {
          for (const listener of this.#listeners) listener();
        }),
      (error: unknown) => {
        this.#started = undefined;
        throw error;
      },
    ));
  }
}

// What each feed holds. All of it comes from the catalogue on this device, so the library sees no search.
import {
  type Book,
  type BookFacet,
  type BookFilter,
  type BookSort,
  RainforestError,
  type Session,
} from '@rainforest/client';
import { type Entry, type Feed, ROOT, TYPES } from './atom.ts';
import { bookEntry } from './book-entry.ts';

const PAGE = 50;

/** By the name of its filter, which is also its path. */
const FACETS = {
  author: { title: 'Authors', sort: 'TITLE' },
  series: { title: 'Series', sort: 'SERIES' },
  subject: { title: 'Subjects', sort: 'TITLE' },
  language: { title: 'Languages', sort: 'TITLE' },
} satisfies Partial<Record<keyof BookFilter, { title: string; sort: BookSort }>>;

type FacetName = keyof typeof FACETS;
export const FACET_NAMES = Object.keys(FACETS) as FacetName[];

export type Query = Partial<Record<string, string>>;

const count = (books: number): string => (books === 1 ? '1 book' : `${books} books`);

function heading(path: string, kind: Feed['kind'], title: string, text: string): Entry {
  const href = `${ROOT}/${path}`;
  return {
    id: `feed:${encodeURIComponent(href)}`,
    title,
    text,
    links: [{ rel: 'subsection', href, type: TYPES[kind] }],
  };
}

function labelOf(facet: FacetName, value: string): string {
  if (facet !== 'language') return value;
  try {
    return new Intl.DisplayNames('en', { type: 'language' }).of(value) ?? value;
  } catch {
    return value;
  }
}

export class Feeds {
  readonly #session: Session;
  readonly #openly: boolean;

  constructor(session: Session, openly: boolean) {
    this.#session = session;
    this.#openly = openly;
  }

  async start(title: string): Promise<Feed> {
    const lists = await this.#session.catalogue.lists();
    const entries = [
      heading('reading', 'acquisition', 'Reading now', 'The books that you have begun, on any device.'),
      heading('list', 'acquisition', 'My list', 'The books that you want to read.'),
      ...lists.map(({ id, name }) =>
        heading(`lists/${encodeURIComponent(id)}`, 'acquisition', name, 'Chosen by the library.'),
      ),
      heading('books', 'acquisition', 'New books', 'All books, the newest first.'),
      heading('books?sort=TITLE', 'acquisition', 'Titles', 'All books, from A to Z.'),
      ...FACET_NAMES.map((name) => heading(name, 'navigation', FACETS[name].title, `All books, by ${name}.`)),
    ];
    return { kind: 'navigation', title, entries };
  }

  async values(name: FacetName, { after }: Query): Promise<Feed> {
    const facet = name.toUpperCase() as BookFacet;
    const { values, totalCount, next } = await this.#session.catalogue.facetValues({
      facet,
      first: PAGE,
      after,
    });
    const entries = values.map(({ value, count: books }) => {
      const query = new URLSearchParams({ [name]: value, sort: FACETS[name].sort });
      return heading(`books?${query.toString()}`, 'acquisition', labelOf(name, value), count(books));
    });
    return { kind: 'navigation', title: FACETS[name].title, entries, total: totalCount, next };
  }

  /** The catalogue refuses a sort that it does not know. */
  async books(query: Query): Promise<Feed> {
    const { search, author, series, subject, language, sort, after } = query;
    const filter = { search, author, series, subject, language, sort: sort as BookSort | undefined };
    const { books, totalCount, next } = await this.#session.catalogue.books({
      ...filter,
      first: PAGE,
      after,
    });
    const [chosen] = FACET_NAMES.flatMap((name) => (query[name] ? labelOf(name, query[name]) : []));
    const title = search ? `Search: ${search}` : (chosen ?? (sort ? 'Titles' : 'New books'));
    return { kind: 'acquisition', title, entries: await this.#entries(books), total: totalCount, next };
  }

  async reading(query: Query): Promise<Feed> {
    const { started } = await this.#session.reading.overview();
    return this.#chosen(
      'Reading now',
      started.flatMap(({ id, finishedAt }) => (finishedAt ? [] : id)),
      query,
    );
  }

  async herList(query: Query): Promise<Feed> {
    const { list } = await this.#session.reading.overview();
    return this.#chosen(
      'My list',
      list.map(({ id }) => id),
      query,
    );
  }

  async libraryList(id: string, query: Query): Promise<Feed> {
    const list = (await this.#session.catalogue.lists()).find((each) => each.id === id);
    if (!list) throw new RainforestError('NOT_FOUND', 'The library no longer has that list.');
    return this.#chosen(list.name, list.bookIds, query);
  }

  /** Two ids may be files of one title. The cursor counts titles. */
  async #chosen(title: string, ids: string[], { after = '0' }: Query): Promise<Feed> {
    if (!/^\d{1,9}$/.test(after)) throw new RainforestError('BAD_INPUT', '`after` must be a whole number.');
    const found = await this.#session.catalogue.booksById(ids);
    const books = [...new Map(found.map((book) => [book.id, book])).values()];
    const end = Number(after) + PAGE;
    const entries = await this.#entries(books.slice(end - PAGE, end));
    return {
      kind: 'acquisition',
      title,
      entries,
      total: books.length,
      next: end < books.length ? String(end) : null,
    };
  }

  #entries(books: Book[]): Promise<Entry[]> {
    return Promise.all(books.map((book) => bookEntry(this.#session, book, this.#openly)));
  }
}

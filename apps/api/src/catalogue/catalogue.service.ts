import { Inject, Injectable } from '@nestjs/common';
import { RainforestError } from '@rainforest/protocol/errors';
import { Max } from '@rainforest/protocol/limits';
import {
  type Book,
  type BookConnection,
  type BooksArgs,
  DEFAULT_PAGE,
  FACET_VALUES,
  type FacetValueConnection,
  type FacetValuesArgs,
  MAX_SEARCH,
  type PageInfo,
} from './book.model.ts';
import { cursorAt, placeOf } from './cursor.ts';
import type { FacetName } from './facets.ts';
import { Indexer } from './indexer.ts';

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

function limitOf(first?: number | null): number {
  const limit = first ?? DEFAULT_PAGE;
  if (limit >= 0 && limit <= Max.BOOKS_PER_PAGE) return limit;
  throw new RainforestError('BAD_INPUT', `\`first\` must be from 0 to ${Max.BOOKS_PER_PAGE}, not ${limit}.`);
}

function checkLengths(texts: Record<string, string | null | undefined>): void {
  for (const [name, text] of Object.entries(texts)) {
    if (text && text.length > MAX_SEARCH) {
      throw new RainforestError('TOO_LARGE', `\`${name}\` may be at most ${MAX_SEARCH} characters.`);
    }
  }
}

function pageInfo(cursors: string[], hasPreviousPage: boolean, hasNextPage: boolean): PageInfo {
  return { hasPreviousPage, hasNextPage, startCursor: cursors[0] ?? null, endCursor: cursors.at(-1) ?? null };
}

@Injectable()
export class CatalogueService {
  @Inject(Indexer) private readonly indexer!: Indexer;

  async page({ sort, first, after, ...selection }: BooksArgs): Promise<BookConnection> {
    const limit = limitOf(first);
    checkLengths(selection);
    const order = sort ?? 'NEWEST';
    const start = after ? placeOf(order, after) : undefined;
    const matches = (await this.indexer.current()).find(selection);
    const { books, more } = matches.page(order, limit, start);
    const edges = books.map(({ book, place }) => ({ node: book, cursor: cursorAt(order, place) }));
    const facet = (name: FacetName) => once(() => matches.commonest(name, FACET_VALUES));
    const [authors, subjects, languages] = [facet('author'), facet('subject'), facet('language')];
    const [series, publishers] = [facet('series'), facet('publisher')];
    const cursors = edges.map(({ cursor }) => cursor);
    return {
      totalCount: matches.total,
      nodes: books.map(({ book }) => book),
      edges,
      pageInfo: pageInfo(cursors, start !== undefined, more),
      // Each is counted only if the query names it, and once however often it does.
      facets: {
        get authors() {
          return authors();
        },
        get subjects() {
          return subjects();
        },
        get languages() {
          return languages();
        },
        get series() {
          return series();
        },
        get publishers() {
          return publishers();
        },
      },
    };
  }

  async facetValues({
    facet,
    matching,
    first,
    after,
    ...selection
  }: FacetValuesArgs): Promise<FacetValueConnection> {
    const limit = limitOf(first);
    checkLengths({ matching, ...selection });
    const start = after ? placeOf(facet, after) : undefined;
    const matches = (await this.indexer.current()).find(selection);
    const { total, values, more } = matches.values(facet, { matching: matching ?? '', limit, after: start });
    const cursors = values.map(({ place }) => cursorAt(facet, place));
    return { totalCount: total, nodes: values, pageInfo: pageInfo(cursors, start !== undefined, more) };
  }

  async book(id: string): Promise<Book | null> {
    return (await this.indexer.current()).get(id) ?? null;
  }

  async booksById(ids: string[]): Promise<Book[]> {
    if (ids.length > Max.BOOKS_PER_PAGE) {
      throw new RainforestError('TOO_LARGE', `\`ids\` may name at most ${Max.BOOKS_PER_PAGE} books.`);
    }
    const index = await this.indexer.current();
    return ids.flatMap((id) => index.get(id) ?? []);
  }

  async coverType(hash: string): Promise<string> {
    const mediaType = (await this.indexer.current()).coverType(hash);
    if (!mediaType) throw new RainforestError('NOT_FOUND', 'No book has that cover.');
    return mediaType;
  }

  /** It may still be in the store, but a key that has leaked must open nothing more. */
  async refuseIfRetired(hash: string): Promise<void> {
    if ((await this.indexer.current()).isRetired(hash)) {
      throw new RainforestError('NOT_FOUND', 'That copy of the book has been withdrawn or replaced.');
    }
  }
}

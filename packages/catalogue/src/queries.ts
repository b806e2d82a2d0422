// The catalogue's two queries, as GraphQL and a member's device both answer them.
import { RainforestError } from '@rainforest/protocol/errors';
import { Max } from '@rainforest/protocol/limits';
import type { BookIndex, Selection } from './book-index.ts';
import { cursorAt, placeOf } from './cursor.ts';
import { FACET_NAMES, type FacetName, type FacetValue } from './facets.ts';
import { type Order, ORDERS } from './orders.ts';
import type { BookRecord } from './record.ts';

export const DEFAULT_PAGE = 20;
export const FACET_VALUES = 50;
const MAX_SEARCH = 500;

interface PageQuery extends Selection {
  first?: number | null;
  after?: string | null;
}

interface PageInfo {
  hasPreviousPage: boolean;
  hasNextPage: boolean;
  startCursor: string | null;
  endCursor: string | null;
}

interface Connection<Node> {
  totalCount: number;
  nodes: Node[];
  pageInfo: PageInfo;
}

interface BookConnection extends Connection<BookRecord> {
  edges: { node: BookRecord; cursor: string }[];
  facets: Record<'authors' | 'subjects' | 'languages' | 'series' | 'publishers', FacetValue[]>;
}

export function findBooks(
  index: BookIndex,
  { sort, first, after, ...selection }: PageQuery & { sort?: Order | null },
): BookConnection {
  const limit = limitOf(first);
  checkLengths(selection);
  const order = sort ?? 'NEWEST';
  checkName('sort', order, Object.keys(ORDERS));
  const start = after ? placeOf(order, after) : undefined;
  const matches = index.find(selection);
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

export function findValues(
  index: BookIndex,
  { facet, matching, first, after, ...selection }: PageQuery & { facet: FacetName; matching?: string | null },
): Connection<FacetValue> {
  const limit = limitOf(first);
  checkLengths({ matching, ...selection });
  checkName('facet', facet, FACET_NAMES);
  const start = after ? placeOf(facet, after) : undefined;
  const matches = index.find(selection);
  const { total, values, more } = matches.values(facet, { matching: matching ?? '', limit, after: start });
  const cursors = values.map(({ place }) => cursorAt(facet, place));
  return { totalCount: total, nodes: values, pageInfo: pageInfo(cursors, start !== undefined, more) };
}

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

function limitOf(first?: number | null): number {
  const limit = first ?? DEFAULT_PAGE;
  if (limit >= 0 && limit <= Max.BOOKS_PER_PAGE) return limit;
  throw new RainforestError('BAD_INPUT', `\`first\` must be from 0 to ${Max.BOOKS_PER_PAGE}, not ${limit}.`);
}

function checkLengths(texts: object): void {
  for (const [name, text] of Object.entries(texts)) {
    if (typeof text === 'string' && text.length > MAX_SEARCH) {
      throw new RainforestError('TOO_LARGE', `\`${name}\` may be at most ${MAX_SEARCH} characters.`);
    }
  }
}

function pageInfo(cursors: string[], hasPreviousPage: boolean, hasNextPage: boolean): PageInfo {
  return { hasPreviousPage, hasNextPage, startCursor: cursors[0] ?? null, endCursor: cursors.at(-1) ?? null };
}

function checkName(what: string, name: string, names: string[]): void {
  if (names.includes(name)) return;
  throw new RainforestError('BAD_INPUT', `\`${what}\` must be one of ${names.join(', ').toUpperCase()}.`);
}

import { Inject, Injectable } from '@nestjs/common';
import { RainforestError } from '@rainforest/client/errors';
import {
  type Book,
  type BookConnection,
  type BooksArgs,
  DEFAULT_PAGE,
  MAX_PAGE,
  MAX_SEARCH,
} from './book.model.ts';
import { Indexer } from './indexer.ts';

@Injectable()
export class CatalogueService {
  @Inject(Indexer) private readonly indexer!: Indexer;

  async page({ search, first, after }: BooksArgs): Promise<BookConnection> {
    const limit = first ?? DEFAULT_PAGE;
    if (limit < 0 || limit > MAX_PAGE) {
      throw new RainforestError('BAD_INPUT', `\`first\` must be from 0 to ${MAX_PAGE}, not ${limit}.`);
    }
    if (search && search.length > MAX_SEARCH) {
      throw new RainforestError('TOO_LARGE', `A search may be at most ${MAX_SEARCH} characters.`);
    }
    const before = after ? positionOf(after) : undefined;
    const { total, entries, more } = (await this.indexer.current()).find(search ?? '', limit, before);
    const last = entries.at(-1);
    return {
      totalCount: total,
      nodes: entries.map(({ book }) => book),
      pageInfo: { hasNextPage: more, endCursor: last ? cursorAt(last.position) : null },
    };
  }

  async book(id: string): Promise<Book | null> {
    return (await this.indexer.current()).get(id) ?? null;
  }

  async booksById(ids: string[]): Promise<Book[]> {
    if (ids.length > MAX_PAGE) {
      throw new RainforestError('TOO_LARGE', `\`ids\` may name at most ${MAX_PAGE} books.`);
    }
    const index = await this.indexer.current();
    return ids.flatMap((id) => index.get(id) ?? []);
  }

  async coverType(hash: string): Promise<string> {
    const mediaType = (await this.indexer.current()).coverType(hash);
    if (!mediaType) throw new RainforestError('NOT_FOUND', 'No book has that cover.');
    return mediaType;
  }
}

/** A cursor names its order, so that one from another order can be told apart. */
function cursorAt(position: number): string {
  return Buffer.from(`newest:${position}`).toString('base64url');
}

function positionOf(cursor: string): number {
  const [, position] = /^newest:(\d{1,10})$/.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  if (!position)
    throw new RainforestError('BAD_INPUT', '`after` must be the `endCursor` of an earlier page.');
  return Number(position);
}

import { Inject, Injectable } from '@nestjs/common';
import { type BookRecord, type Crowd, findBooks, findValues } from '@rainforest/catalogue';
import { RainforestError } from '@rainforest/protocol/errors';
import { Max } from '@rainforest/protocol/limits';
import { SETTINGS, type Settings } from '../settings.ts';
import type { BookConnection, BooksArgs, FacetValueConnection, FacetValuesArgs } from './book.model.ts';
import { Indexer } from './indexer.ts';

@Injectable()
export class CatalogueService {
  @Inject(SETTINGS) private readonly settings!: Settings;
  @Inject(Indexer) private readonly indexer!: Indexer;

  async page(query: BooksArgs): Promise<BookConnection> {
    return findBooks(await this.indexer.current(), query);
  }

  async facetValues(query: FacetValuesArgs): Promise<FacetValueConnection> {
    return findValues(await this.indexer.current(), query);
  }

  async book(id: string): Promise<BookRecord | null> {
    return (await this.indexer.current()).get(id) ?? null;
  }

  async booksById(ids: string[]): Promise<BookRecord[]> {
    if (ids.length > Max.BOOKS_PER_PAGE) {
      throw new RainforestError('TOO_LARGE', `\`ids\` may name at most ${Max.BOOKS_PER_PAGE} books.`);
    }
    const index = await this.indexer.current();
    return ids.flatMap((id) => index.get(id) ?? []);
  }

  async crowd(name: string): Promise<Crowd | undefined> {
    return (await this.indexer.current()).crowds(this.settings.libraryId).crowd(name);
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

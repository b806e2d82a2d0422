import { Inject, type OnModuleInit } from '@nestjs/common';
import { Field, ID, ObjectType, Query, Resolver } from '@nestjs/graphql';
import { Max } from '@rainforest/protocol/limits';
import { CatalogueService } from '../catalogue/catalogue.service.ts';
import { LibraryService } from '../library/library.service.ts';
import { askPublic, publicCalls } from '../relay/public-calls.ts';
import type { Relay } from '../relay/relay.ts';
import { RELAY } from '../settings.ts';

@ObjectType('BookList', { description: 'Books that librarians have chosen for the home page.' })
class BookList {
  @Field(() => ID, { description: 'It stays the same when the list is renamed.' })
  id!: string;

  @Field(() => String, { description: 'Its heading.' })
  name!: string;

  @Field(() => [ID], { description: `In order, and at most ${Max.BOOKS_PER_LIST}, for \`booksById\`.` })
  bookIds!: string[];
}

@Resolver()
export class ListsResolver implements OnModuleInit {
  @Inject(RELAY) private readonly relay!: Relay;
  @Inject(LibraryService) private readonly library!: LibraryService;
  @Inject(CatalogueService) private readonly catalogue!: CatalogueService;

  private cache: { lists?: BookList[] } = {};

  onModuleInit(): void {
    this.library.onChange(() => {
      this.cache = {};
    });
  }

  @Query(() => [BookList], {
    description: `All the lists, of which there are at most ${Max.LISTS}, in order.`,
  })
  async lists(): Promise<BookList[]> {
    // An answer that was on its way during a change goes to the old cache, and is dropped with it.
    const { cache } = this;
    if (!cache.lists) {
      const { lists } = await askPublic(this.relay, publicCalls.getLists, {});
      cache.lists = await Promise.all(lists.map((list) => this.current(list)));
    }
    return cache.lists;
  }

  /** A merged title stands for those that joined it, and a withdrawn one is left out. */
  private async current({ id, name, bookIds }: BookList): Promise<BookList> {
    const books = await this.catalogue.booksById(bookIds);
    return { id, name, bookIds: [...new Set(books.map((book) => book.id))] };
  }
}

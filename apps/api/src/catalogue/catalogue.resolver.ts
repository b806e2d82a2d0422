import { Inject } from '@nestjs/common';
import { ID, Query, Resolver, Subscription } from '@nestjs/graphql';
import { Max } from '@rainforest/protocol/limits';
import { Argument } from '../graphql/argument.ts';
import { Book, BookConnection, BooksArgs, FacetValueConnection, FacetValuesArgs } from './book.model.ts';
import { CatalogueService } from './catalogue.service.ts';
import { Indexer } from './indexer.ts';

@Resolver()
export class CatalogueResolver {
  @Inject(CatalogueService) private readonly catalogue!: CatalogueService;
  @Inject(Indexer) private readonly indexer!: Indexer;

  @Query(() => BookConnection, {
    description: 'The catalogue, or the books that match a search and every filter.',
  })
  books(@Argument({ type: () => BooksArgs }) args: BooksArgs): Promise<BookConnection> {
    return this.catalogue.page(args);
  }

  @Query(() => FacetValueConnection, {
    description:
      'Every value of one filter from A to Z, among the books that match the search and the other filters.',
  })
  facetValues(
    @Argument({ type: () => FacetValuesArgs }) args: FacetValuesArgs,
  ): Promise<FacetValueConnection> {
    return this.catalogue.facetValues(args);
  }

  @Query(() => Book, {
    nullable: true,
    description: 'One book, or null if the library has none with that id.',
  })
  book(
    @Argument({ name: 'id', type: () => ID, description: 'Its `id`, or any other id that it answers to.' })
    id: string,
  ): Promise<Book | null> {
    return this.catalogue.book(id);
  }

  @Query(() => [Book], {
    description: `The books with these ids, at most ${Max.BOOKS_PER_PAGE}, in that order. An id that the library lacks is left out.`,
  })
  booksById(
    @Argument({ name: 'ids', type: () => [ID], description: 'Any id of each.' }) ids: string[],
  ): Promise<Book[]> {
    return this.catalogue.booksById(ids);
  }

  @Subscription(() => Book, {
    description: 'Each book that enters the catalogue from now on.',
    resolve: (book: Book) => book,
  })
  bookAdded(): Promise<AsyncIterable<Book>> {
    return this.indexer.newBooks();
  }
}

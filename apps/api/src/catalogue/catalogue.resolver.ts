import { Inject } from '@nestjs/common';
import { ID, Query, Resolver } from '@nestjs/graphql';
import { Argument } from '../graphql/argument.ts';
import { Book, BookConnection, BooksArgs, MAX_PAGE } from './book.model.ts';
import { CatalogueService } from './catalogue.service.ts';

@Resolver()
export class CatalogueResolver {
  @Inject(CatalogueService) private readonly catalogue!: CatalogueService;

  @Query(() => BookConnection, {
    description: 'The catalogue, or the books that match a search and every filter.',
  })
  books(@Argument({ type: () => BooksArgs }) args: BooksArgs): Promise<BookConnection> {
    return this.catalogue.page(args);
  }

  @Query(() => Book, {
    nullable: true,
    description: 'One book, or null if the library has none with that id.',
  })
  book(@Argument({ name: 'id', type: () => ID }) id: string): Promise<Book | null> {
    return this.catalogue.book(id);
  }

  @Query(() => [Book], {
    description: `The books with these ids, at most ${MAX_PAGE}, in that order. An id that the library lacks is left out.`,
  })
  booksById(@Argument({ name: 'ids', type: () => [ID] }) ids: string[]): Promise<Book[]> {
    return this.catalogue.booksById(ids);
  }
}

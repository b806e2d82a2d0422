import { ArgsType, Field, Float, ID, Int, ObjectType, registerEnumType } from '@nestjs/graphql';

export const DEFAULT_PAGE = 20;
export const MAX_PAGE = 200;
export const MAX_SEARCH = 500;

const BookFormat = { EPUB: 'EPUB', PDF: 'PDF' } as const;
registerEnumType(BookFormat, { name: 'BookFormat', description: 'The kind of file that a book is.' });

@ObjectType({ description: "A book's public record. Its text is only ever served encrypted." })
export class Book {
  @Field(() => ID, { description: '32 hexadecimal digits derived from the file, so one file is one book.' })
  id!: string;

  @Field(() => String, { description: 'Its title.' })
  title!: string;

  @Field(() => [String], { description: 'Its authors and other creators.' })
  creators!: string[];

  @Field(() => String, { nullable: true, description: 'A language tag, such as `en`.' })
  language!: string | null;

  @Field(() => String, { nullable: true, description: 'What it is about. Show it as text, never as HTML.' })
  description!: string | null;

  @Field(() => [String], { description: 'Its subject headings.' })
  subjects!: string[];

  @Field(() => String, { nullable: true, description: 'A year, a month or a day, in ISO 8601.' })
  published!: string | null;

  @Field(() => String, { nullable: true, description: 'Its ISBN.' })
  isbn!: string | null;

  @Field(() => BookFormat, { description: 'The kind of file.' })
  format!: keyof typeof BookFormat;

  @Field(() => Float, { description: 'The size of the file in bytes, before encryption.' })
  size!: number;

  @Field(() => Boolean, { description: 'Whether `coverUrl` is set.' })
  hasCover!: boolean;

  @Field(() => String, { nullable: true, description: 'The path of its cover on this server.' })
  coverUrl!: string | null;

  @Field(() => String, { description: 'When it was added, in ISO 8601.' })
  addedAt!: string;

  @Field(() => Int, { description: 'The shelf that holds its key, for `GET /shelves/{shelf}`.' })
  shelf!: number;

  @Field(() => Int, { description: 'The place of its key on that shelf.' })
  slot!: number;

  @Field(() => String, {
    description: 'The SHA-256 of its encrypted body in hexadecimal, for `GET /blobs/{blob}`.',
  })
  blob!: string;
}

@ObjectType({ description: 'Where a page ends.' })
export class PageInfo {
  @Field(() => Boolean, { description: 'Whether more follows this page.' })
  hasNextPage!: boolean;

  @Field(() => String, {
    nullable: true,
    description: 'Pass it as `after` for the next page. Null on an empty page.',
  })
  endCursor!: string | null;
}

@ObjectType({ description: 'One page of books.' })
export class BookConnection {
  @Field(() => Int, { description: 'How many books match, on all pages together.' })
  totalCount!: number;

  @Field(() => [Book], { description: 'The books on this page.' })
  nodes!: Book[];

  @Field(() => PageInfo, { description: 'Where this page ends.' })
  pageInfo!: PageInfo;
}

@ArgsType()
export class BooksArgs {
  @Field(() => String, {
    nullable: true,
    description:
      'Words that must all occur in the title, creators or subjects. Case and accents do not matter.',
  })
  search?: string | null;

  @Field(() => Int, {
    nullable: true,
    defaultValue: DEFAULT_PAGE,
    description: `How many, from 0 to ${MAX_PAGE}.`,
  })
  first?: number | null;

  @Field(() => String, { nullable: true, description: 'The `endCursor` of the page before.' })
  after?: string | null;
}

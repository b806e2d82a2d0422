import { ArgsType, Field, Float, ID, Int, ObjectType, registerEnumType } from '@nestjs/graphql';
import { DEFAULT_PAGE, FACET_VALUES, type FacetName, type Order } from '@rainforest/catalogue';
import { DETAIL_NAMES, DETAILS, isList } from '@rainforest/protocol/book';
import { FORMAT_NAMES, FORMATS, type BookFormat as FormatName } from '@rainforest/protocol/formats';
import { Max } from '@rainforest/protocol/limits';
import { DateTime } from '../graphql/date-time.ts';

const BookFormat = Object.fromEntries(FORMAT_NAMES.map((name) => [name, name]));
registerEnumType(BookFormat, {
  name: 'BookFormat',
  description: 'A kind of file that a book can have.',
  valuesMap: FORMATS,
});

const BookSort: { [Name in Order]: Name } = {
  NEWEST: 'NEWEST',
  TITLE: 'TITLE',
  AUTHOR: 'AUTHOR',
  PUBLISHED: 'PUBLISHED',
  SERIES: 'SERIES',
};
registerEnumType(BookSort, {
  name: 'BookSort',
  description: 'An order of books.',
  valuesMap: {
    NEWEST: { description: 'The last added first.' },
    TITLE: {
      description: 'From A to Z by `titleSort`, or else by the title less a leading "The", "A" or "An".',
    },
    AUTHOR: {
      description: "From A to Z by `authorSort`, or else by the first creator's surname, then by title.",
    },
    SERIES: {
      description: 'From A to Z by series, then by `seriesIndex`. Books that lack either come later.',
    },
    PUBLISHED: { description: 'The last published first, and books without a date at the end.' },
  },
});

const BookFacet: { [Name in FacetName as Uppercase<Name>]: Name } = {
  AUTHOR: 'author',
  SUBJECT: 'subject',
  LANGUAGE: 'language',
  CONTRIBUTOR: 'contributor',
  SERIES: 'series',
  PUBLISHER: 'publisher',
};
registerEnumType(BookFacet, {
  name: 'BookFacet',
  description: 'A filter whose values can be listed.',
  valuesMap: Object.fromEntries(
    Object.entries(BookFacet).map(([name, filter]) => [name, { description: `For \`${filter}\`.` }]),
  ),
});

@ObjectType('TitleFile', { description: 'One of the files that a book can be had as.' })
export class TitleFile {
  @Field(() => ID, { description: 'It lasts when the file is replaced, merged or split off.' })
  id!: string;

  @Field(() => ID, { description: '32 hexadecimal digits derived from its present bytes.' })
  contentId!: string;

  @Field(() => BookFormat, { description: 'The kind of file.' })
  format!: FormatName;

  @Field(() => Float, { description: 'Its size in bytes, before encryption.' })
  size!: number;

  @Field(() => Int, { description: 'The shelf that holds its key, for `GET /shelves/{shelf}`.' })
  shelf!: number;

  @Field(() => Int, { description: 'The place of its key on that shelf.' })
  slot!: number;

  @Field(() => String, {
    description: 'The SHA-256 of its encrypted body in hexadecimal, for `GET /blobs/{blob}`.',
  })
  blob!: string;

  @Field(() => String, { nullable: true, description: 'Its key in hexadecimal, while the book is free.' })
  freeKey!: string | null;
}

@ObjectType('BookSource', { description: 'Where an import got a book.' })
class BookSource {
  @Field(() => ID, { description: "Derived from the source's own id for the book." })
  id!: string;

  @Field(() => String, {
    description: 'In base64. The next import sees by them what has changed at the source.',
  })
  digests!: string;
}

@ObjectType('Book', { description: "A book's public record. Its text is only ever served encrypted." })
export class Book {
  @Field(() => ID, { description: '32 hexadecimal digits derived from the file that it began with.' })
  id!: string;

  @Field(() => [ID], {
    description: 'Ids that still find it: of books merged into it, removed files and replaced contents.',
  })
  formerIds!: string[];

  @Field(() => BookSource, { nullable: true, description: 'Null unless it came from a Calibre library.' })
  source!: BookSource | null;

  @Field(() => BookFormat, { description: 'The kind of its first file.' })
  format!: FormatName;

  @Field(() => [TitleFile], { description: 'At most one of each format, the best to read first.' })
  files!: TitleFile[];

  @Field(() => Boolean, { description: 'Whether anyone may read it, with no account.' })
  free!: boolean;

  @Field(() => [String], { description: 'The kinds of file that it can be had as, such as `EPUB`.' })
  formats!: string[];

  @Field(() => Float, { description: 'The size of its first file in bytes, before encryption.' })
  size!: number;

  @Field(() => Boolean, { description: 'Whether `coverUrl` is set.' })
  hasCover!: boolean;

  @Field(() => String, { nullable: true, description: 'The path of its cover on this server.' })
  coverUrl!: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'The path of a copy of its cover for lists, of about 4 KB.',
  })
  thumbnailUrl!: string | null;

  @Field(() => DateTime, { description: 'When it was added.' })
  addedAt!: string;

  @Field(() => Int, { description: 'The `shelf` of its first file.' })
  shelf!: number;

  @Field(() => Int, { description: 'The `slot` of its first file.' })
  slot!: number;

  @Field(() => String, {
    description: 'The `blob` of its first file.',
  })
  blob!: string;
}

for (const name of DETAIL_NAMES) {
  const options = { description: DETAILS[name].description, nullable: !isList(name) && name !== 'title' };
  const type = DETAILS[name].isNumber ? Float : String;
  Field(() => (isList(name) ? [type] : type), options)(Book.prototype, name);
}

@ObjectType('PageInfo', { description: 'Where a page begins and ends.' })
export class PageInfo {
  @Field(() => Boolean, { description: 'Whether this page was asked for with `after`.' })
  hasPreviousPage!: boolean;

  @Field(() => String, {
    nullable: true,
    description: 'The cursor of its first edge. Null on an empty page.',
  })
  startCursor!: string | null;

  @Field(() => Boolean, { description: 'Whether more follows this page.' })
  hasNextPage!: boolean;

  @Field(() => String, {
    nullable: true,
    description: 'Pass it as `after` for the next page. Null on an empty page.',
  })
  endCursor!: string | null;
}

@ObjectType('FacetValue', { description: 'A value to filter by.' })
export class FacetValue {
  @Field(() => String, { description: 'Pass it as the filter.' })
  value!: string;

  @Field(() => Int, { description: 'How many books would match then.' })
  count!: number;
}

@ObjectType('BookFacets', {
  description: `The ${FACET_VALUES} commonest values of each filter, among the books that match the search and the other filters.`,
})
export class BookFacets {
  @Field(() => [FacetValue], { description: 'For `author`.' })
  authors!: FacetValue[];

  @Field(() => [FacetValue], { description: 'For `subject`.' })
  subjects!: FacetValue[];

  @Field(() => [FacetValue], { description: 'For `language`.' })
  languages!: FacetValue[];

  @Field(() => [FacetValue], { description: 'For `series`.' })
  series!: FacetValue[];

  @Field(() => [FacetValue], { description: 'For `publisher`.' })
  publishers!: FacetValue[];
}

@ObjectType('FacetValueConnection', { description: 'One page of the values of a filter.' })
export class FacetValueConnection {
  @Field(() => Int, { description: 'How many values match, on all pages together.' })
  totalCount!: number;

  @Field(() => [FacetValue], { description: 'The values on this page.' })
  nodes!: FacetValue[];

  @Field(() => PageInfo, { description: 'Where this page begins and ends.' })
  pageInfo!: PageInfo;
}

@ObjectType('BookEdge', { description: 'A book, with its place in the order.' })
class BookEdge {
  @Field(() => String, { description: 'Pass it as `after` for the books that follow this one.' })
  cursor!: string;

  @Field(() => Book, { description: 'The book.' })
  node!: Book;
}

@ObjectType('BookConnection', { description: 'One page of books.' })
export class BookConnection {
  @Field(() => Int, { description: 'How many books match, on all pages together.' })
  totalCount!: number;

  @Field(() => [Book], { description: 'The books on this page.' })
  nodes!: Book[];

  @Field(() => [BookEdge], { description: 'The same books, each with its cursor.' })
  edges!: BookEdge[];

  @Field(() => PageInfo, { description: 'Where this page begins and ends.' })
  pageInfo!: PageInfo;

  @Field(() => BookFacets, { description: 'What the books could be filtered by.' })
  facets!: BookFacets;
}

@ArgsType()
export class PageArgs {
  @Field(() => String, {
    nullable: true,
    description:
      'Words that must all occur in the title, creators, contributors, series, subjects or sort names. Case and accents do not matter.',
  })
  search?: string | null;

  @Field(() => String, {
    nullable: true,
    description: "A creator's whole name. Case, accents, spaces and full stops do not matter.",
  })
  author?: string | null;

  @Field(() => String, { nullable: true, description: 'A whole subject heading, compared like `author`.' })
  subject?: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'A language, as a tag or a name. Its region does not matter.',
  })
  language?: string | null;

  @Field(() => String, {
    nullable: true,
    description: "A contributor's whole name, less the role, compared like `author`.",
  })
  contributor?: string | null;

  @Field(() => String, { nullable: true, description: 'The whole name of a series, compared like `author`.' })
  series?: string | null;

  @Field(() => String, { nullable: true, description: "A publisher's whole name, compared like `author`." })
  publisher?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'True for only the books that anyone may read.' })
  free?: boolean | null;

  @Field(() => Int, {
    nullable: true,
    defaultValue: DEFAULT_PAGE,
    description: `How many, from 0 to ${Max.BOOKS_PER_PAGE}.`,
  })
  first?: number | null;

  @Field(() => String, {
    nullable: true,
    description: 'The `endCursor` of the page before, or the `cursor` of an edge.',
  })
  after?: string | null;
}

@ArgsType()
export class BooksArgs extends PageArgs {
  @Field(() => BookSort, { nullable: true, defaultValue: 'NEWEST', description: 'The order of the books.' })
  sort?: Order | null;
}

@ArgsType()
export class FacetValuesArgs extends PageArgs {
  @Field(() => BookFacet, { description: 'The filter whose values are listed.' })
  facet!: FacetName;

  @Field(() => String, {
    nullable: true,
    description: 'Words that must all occur in the value. A value that is just these words comes first.',
  })
  matching?: string | null;
}

// Generated from catalogue.graphql and the API's schema by packages/schema-tools. Do not edit.
import type { Operation } from './server.ts';

/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> =
  T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** Why a continuous backup lacks something. */
export type BackupTrouble =
  /** It has not caught up with the library. */
  | 'BEHIND'
  /** Part of the library is damaged, and cannot be copied. */
  | 'DAMAGED'
  /** A disk is full. */
  | 'FULL'
  /** Its disk is missing, or something cannot be read or written. */
  | 'UNREACHABLE';

/** A filter whose values can be listed. */
export type BookFacet =
  /** For `author`. */
  | 'AUTHOR'
  /** For `contributor`. */
  | 'CONTRIBUTOR'
  /** For `language`. */
  | 'LANGUAGE'
  /** For `publisher`. */
  | 'PUBLISHER'
  /** For `series`. */
  | 'SERIES'
  /** For `subject`. */
  | 'SUBJECT';

/** A kind of file that a book can have. */
export type BookFormat =
  /** The first Kindle format. */
  | 'AZW'
  /** Kindle Format 8. */
  | 'AZW3'
  /** A comic, as a 7z archive of pictures. */
  | 'CB7'
  /** A comic, as a RAR archive of pictures. */
  | 'CBR'
  /** A comic, as a ZIP archive of pictures. */
  | 'CBZ'
  /** Compiled HTML. */
  | 'CHM'
  /** DjVu, for scans. */
  | 'DJVU'
  /** Word, before 2007. */
  | 'DOC'
  /** Word. */
  | 'DOCX'
  /** EPUB 2 or 3. */
  | 'EPUB'
  /** FictionBook 2. */
  | 'FB2'
  /** HTML in a ZIP archive, as Calibre converts it. */
  | 'HTMLZ'
  /** Kobo’s form of EPUB. */
  | 'KEPUB'
  /** Microsoft Reader. */
  | 'LIT'
  /** Sony Reader. */
  | 'LRF'
  /** An audiobook. */
  | 'M4B'
  /** Mobipocket. */
  | 'MOBI'
  /** A recording. */
  | 'MP3'
  /** OpenDocument text. */
  | 'ODT'
  /** A Palm book. */
  | 'PDB'
  /** Portable Document Format. */
  | 'PDF'
  /** Mobipocket, under its Palm name. */
  | 'PRC'
  /** Rich Text Format. */
  | 'RTF'
  /** Plain text. */
  | 'TXT'
  /** A ZIP archive, in which Calibre keeps HTML. */
  | 'ZIP';

/** An order of books. */
export type BookSort =
  /** From A to Z by `authorSort`, or else by the first creator's surname, then by title. */
  | 'AUTHOR'
  /** The last added first. */
  | 'NEWEST'
  /** The last published first, and books without a date at the end. */
  | 'PUBLISHED'
  /** From A to Z by series, then by `seriesIndex`. Books that lack either come later. */
  | 'SERIES'
  /** From A to Z by `titleSort`, or else by the title less a leading "The", "A" or "An". */
  | 'TITLE';

export type IdentityQueryVariables = Exact<{ [key: string]: never }>;

export type IdentityQuery = {
  library: {
    id: string;
    requestKey: string;
    attestation: string;
    demo: boolean;
    facts: {
      name: string;
      currency: string;
      decimals: number | null;
      price: number;
      howToPay: string;
      invitationOnly: boolean;
      paymentsBuyMonths: boolean;
      taxRate: number;
      hideDownload: boolean;
      month: number;
      generation: number;
      foundedAt: string;
      dueAt: string;
      plans: Array<{ months: number; price: number }>;
      bank: { holder: string; iban: string; bic: string; text: string } | null;
      seller: { name: string; address: string; taxNumber: string } | null;
    } | null;
  };
};

export type LastBackupQueryVariables = Exact<{ [key: string]: never }>;

export type LastBackupQuery = { lastBackupAt: string | null };

export type BackupStateQueryVariables = Exact<{ [key: string]: never }>;

export type BackupStateQuery = { backupTrouble: BackupTrouble | null };

export type BooksQueryVariables = Exact<{
  search?: string | null | undefined;
  author?: string | null | undefined;
  subject?: string | null | undefined;
  language?: string | null | undefined;
  contributor?: string | null | undefined;
  series?: string | null | undefined;
  publisher?: string | null | undefined;
  free?: boolean | null | undefined;
  sort?: BookSort | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;

export type BooksQuery = {
  books: {
    totalCount: number;
    nodes: Array<{
      id: string;
      title: string;
      creators: Array<string>;
      language: string | null;
      description: string | null;
      subjects: Array<string>;
      published: string | null;
      isbn: string | null;
      publisher: string | null;
      series: string | null;
      seriesIndex: number | null;
      contributors: Array<string>;
      titleSort: string | null;
      authorSort: string | null;
      free: boolean;
      format: BookFormat;
      formats: Array<string>;
      size: number;
      hasCover: boolean;
      coverUrl: string | null;
      thumbnailUrl: string | null;
      addedAt: string;
      files: Array<{ id: string; contentId: string; format: BookFormat; size: number }>;
    }>;
    pageInfo: { hasNextPage: boolean; endCursor: string | null };
  };
};

export type FacetsQueryVariables = Exact<{
  search?: string | null | undefined;
  author?: string | null | undefined;
  subject?: string | null | undefined;
  language?: string | null | undefined;
  contributor?: string | null | undefined;
  series?: string | null | undefined;
  publisher?: string | null | undefined;
  free?: boolean | null | undefined;
}>;

export type FacetsQuery = {
  books: {
    facets: {
      authors: Array<{ value: string; count: number }>;
      subjects: Array<{ value: string; count: number }>;
      languages: Array<{ value: string; count: number }>;
      series: Array<{ value: string; count: number }>;
      publishers: Array<{ value: string; count: number }>;
    };
  };
};

export type FacetValuesQueryVariables = Exact<{
  facet: BookFacet;
  matching?: string | null | undefined;
  search?: string | null | undefined;
  author?: string | null | undefined;
  subject?: string | null | undefined;
  language?: string | null | undefined;
  contributor?: string | null | undefined;
  series?: string | null | undefined;
  publisher?: string | null | undefined;
  free?: boolean | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;

export type FacetValuesQuery = {
  facetValues: {
    totalCount: number;
    nodes: Array<{ value: string; count: number }>;
    pageInfo: { hasNextPage: boolean; endCursor: string | null };
  };
};

export type BooksByIdQueryVariables = Exact<{
  ids: Array<string | number> | string | number;
}>;

export type BooksByIdQuery = {
  booksById: Array<{
    id: string;
    title: string;
    creators: Array<string>;
    language: string | null;
    description: string | null;
    subjects: Array<string>;
    published: string | null;
    isbn: string | null;
    publisher: string | null;
    series: string | null;
    seriesIndex: number | null;
    contributors: Array<string>;
    titleSort: string | null;
    authorSort: string | null;
    free: boolean;
    format: BookFormat;
    formats: Array<string>;
    size: number;
    hasCover: boolean;
    coverUrl: string | null;
    thumbnailUrl: string | null;
    addedAt: string;
    files: Array<{ id: string; contentId: string; format: BookFormat; size: number }>;
  }>;
};

export type LocatedBookQueryVariables = Exact<{
  id: string | number;
}>;

export type LocatedBookQuery = {
  book: {
    id: string;
    title: string;
    creators: Array<string>;
    language: string | null;
    description: string | null;
    subjects: Array<string>;
    published: string | null;
    isbn: string | null;
    publisher: string | null;
    series: string | null;
    seriesIndex: number | null;
    contributors: Array<string>;
    titleSort: string | null;
    authorSort: string | null;
    free: boolean;
    format: BookFormat;
    formats: Array<string>;
    size: number;
    hasCover: boolean;
    coverUrl: string | null;
    thumbnailUrl: string | null;
    addedAt: string;
    places: Array<{ shelf: number; slot: number; blob: string; freeKey: string | null }>;
    files: Array<{ id: string; contentId: string; format: BookFormat; size: number }>;
  } | null;
};

export type ListsQueryVariables = Exact<{ [key: string]: never }>;

export type ListsQuery = { lists: Array<{ id: string; name: string; bookIds: Array<string> }> };

export type RecordFragment = {
  id: string;
  title: string;
  creators: Array<string>;
  language: string | null;
  description: string | null;
  subjects: Array<string>;
  published: string | null;
  isbn: string | null;
  publisher: string | null;
  series: string | null;
  seriesIndex: number | null;
  contributors: Array<string>;
  titleSort: string | null;
  authorSort: string | null;
  free: boolean;
  format: BookFormat;
  formats: Array<string>;
  size: number;
  hasCover: boolean;
  coverUrl: string | null;
  thumbnailUrl: string | null;
  addedAt: string;
  files: Array<{ id: string; contentId: string; format: BookFormat; size: number }>;
};

export type PinWitnessesQueryVariables = Exact<{
  run: string;
}>;

export type PinWitnessesQuery = { pinWitnesses: Array<{ key: string; signature: string }> };

export type HoldingsQueryVariables = Exact<{
  ids: Array<string | number> | string | number;
}>;

export type HoldingsQuery = {
  booksById: Array<{
    formerIds: Array<string>;
    id: string;
    title: string;
    creators: Array<string>;
    language: string | null;
    description: string | null;
    subjects: Array<string>;
    published: string | null;
    isbn: string | null;
    publisher: string | null;
    series: string | null;
    seriesIndex: number | null;
    contributors: Array<string>;
    titleSort: string | null;
    authorSort: string | null;
    free: boolean;
    format: BookFormat;
    formats: Array<string>;
    size: number;
    hasCover: boolean;
    coverUrl: string | null;
    thumbnailUrl: string | null;
    addedAt: string;
    source: { id: string; digests: string } | null;
    files: Array<{ id: string; contentId: string; format: BookFormat; size: number }>;
  }>;
};

export const IdentityDocument: Operation<IdentityQuery, IdentityQueryVariables> =
  'query Identity{library{id requestKey attestation demo facts{name currency decimals price plans{months price}howToPay invitationOnly paymentsBuyMonths bank{holder iban bic text}seller{name address taxNumber}taxRate hideDownload month generation foundedAt dueAt}}}';

export const LastBackupDocument: Operation<LastBackupQuery, LastBackupQueryVariables> =
  'query LastBackup{lastBackupAt}';

export const BackupStateDocument: Operation<BackupStateQuery, BackupStateQueryVariables> =
  'query BackupState{backupTrouble}';

export const BooksDocument: Operation<BooksQuery, BooksQueryVariables> =
  'query Books($search:String$author:String$subject:String$language:String$contributor:String$series:String$publisher:String$free:Boolean$sort:BookSort$first:Int=20$after:String){books(search:$search author:$author subject:$subject language:$language contributor:$contributor series:$series publisher:$publisher free:$free sort:$sort first:$first after:$after){totalCount nodes{...Record}pageInfo{hasNextPage endCursor}}}fragment Record on Book{id title creators language description subjects published isbn publisher series seriesIndex contributors titleSort authorSort files{id contentId format size}free format formats size hasCover coverUrl thumbnailUrl addedAt}';

export const FacetsDocument: Operation<FacetsQuery, FacetsQueryVariables> =
  'query Facets($search:String$author:String$subject:String$language:String$contributor:String$series:String$publisher:String$free:Boolean){books(search:$search author:$author subject:$subject language:$language contributor:$contributor series:$series publisher:$publisher free:$free first:0){facets{authors{value count}subjects{value count}languages{value count}series{value count}publishers{value count}}}}';

export const FacetValuesDocument: Operation<FacetValuesQuery, FacetValuesQueryVariables> =
  'query FacetValues($facet:BookFacet!$matching:String$search:String$author:String$subject:String$language:String$contributor:String$series:String$publisher:String$free:Boolean$first:Int=20$after:String){facetValues(facet:$facet matching:$matching search:$search author:$author subject:$subject language:$language contributor:$contributor series:$series publisher:$publisher free:$free first:$first after:$after){totalCount nodes{value count}pageInfo{hasNextPage endCursor}}}';

export const BooksByIdDocument: Operation<BooksByIdQuery, BooksByIdQueryVariables> =
  'query BooksById($ids:[ID!]!){booksById(ids:$ids){...Record}}fragment Record on Book{id title creators language description subjects published isbn publisher series seriesIndex contributors titleSort authorSort files{id contentId format size}free format formats size hasCover coverUrl thumbnailUrl addedAt}';

export const LocatedBookDocument: Operation<LocatedBookQuery, LocatedBookQueryVariables> =
  'query LocatedBook($id:ID!){book(id:$id){...Record places:files{shelf slot blob freeKey}}}fragment Record on Book{id title creators language description subjects published isbn publisher series seriesIndex contributors titleSort authorSort files{id contentId format size}free format formats size hasCover coverUrl thumbnailUrl addedAt}';

export const ListsDocument: Operation<ListsQuery, ListsQueryVariables> =
  'query Lists{lists{id name bookIds}}';

export const PinWitnessesDocument: Operation<PinWitnessesQuery, PinWitnessesQueryVariables> =
  'query PinWitnesses($run:Base64!){pinWitnesses(run:$run){key signature}}';

export const HoldingsDocument: Operation<HoldingsQuery, HoldingsQueryVariables> =
  'fragment Record on Book{id title creators language description subjects published isbn publisher series seriesIndex contributors titleSort authorSort files{id contentId format size}free format formats size hasCover coverUrl thumbnailUrl addedAt}query Holdings($ids:[ID!]!){booksById(ids:$ids){...Record formerIds source{id digests}}}';

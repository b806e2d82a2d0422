// Reads EPUB, PDF and CBZ files: their details, covers, chapters and contents.
export { SVG_TYPE } from '@rainforest/protocol/book';
export { type Comic, comicContents, readComic } from './comics/comic.ts';
export { MAX_PAGE_BYTES } from './comics/pages.ts';
export { MIB, openArchive } from './formats/archive.ts';
export { type ContentsEntry, readContents, readPageList } from './formats/contents.ts';
export { type Cover, coverFrom } from './formats/cover.ts';
export { type Chapter, type Epub, MAX_CHAPTER_BYTES, openEpub } from './formats/epub.ts';
export { rasterType } from './formats/images.ts';
export { inspectBook, type InspectedBook } from './formats/inspect.ts';
export {
  attribute,
  decodeText,
  descendants,
  type MarkupElement,
  readMarkup,
  textOf,
} from './formats/markup.ts';
export { leadsOutside, resolveReference, type Target } from './formats/references.ts';
export type { BookDetails, BookFile, BookFormat } from './types.ts';

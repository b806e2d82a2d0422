// Which entries of an archive are a comic's pages, and in what order.
import { MIB } from '../formats/archive.ts';

export const MAX_PAGE_BYTES = 32 * MIB;

const SHOWN_PICTURE = /\.(?:jpe?g|jpe|jfif|png|gif|webp|avif|bmp)$/i;
/** Few browsers show these. They keep their place, so that no page goes missing without a word. */
const RARE_PICTURE = /\.(?:jxl|jp2|tiff?|heic|heif)$/i;
/** What a Mac or a file server keeps beside each file, under the same extension. */
const SHADOW = /(?:^|\/)(?:\._|__MACOSX\/|@eaDir\/)/i;
/** Hidden files, folders of thumbnails, and thumbnails by their own names. */
const ASIDE = /(?:^|\/)(?:\.|_?thumb(?:nail)?s?[/._-]|tn_|folder\.\w+$)|[._-]thumb(?:nail)?\.\w+$/i;
const COVER_NAME = /^[\W_]*(?:front|cover|front[ _-]?cover)\.\w+$/i;

export const isShownPicture = (path: string): boolean => SHOWN_PICTURE.test(path);

/** In natural order, less the junk. */
export function picturesAmong(paths: string[]): string[] {
  const pictures = paths.filter(
    (path) => (isShownPicture(path) || RARE_PICTURE.test(path)) && !SHADOW.test(path),
  );
  const wanted = pictures.filter((path) => !ASIDE.test(path));
  // If all of them look like junk, the comic's own name is the cause, as with ".hack".
  return (wanted.length > 0 ? wanted : pictures)
    .map((path) => ({ path, key: sortKey(path) }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ path }) => path);
}

/** Places count pages, so every device must find the same order, which `Intl.Collator` does not promise. */
function sortKey(path: string): string {
  return path
    .replace(/\.\w+$/, '')
    .replaceAll('/', '\0')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .replace(/ ?0*(\d+) ?/g, (_, digits: string) => `\x01${String.fromCharCode(digits.length)}${digits}`);
}

export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

/** A picture that is named as the cover opens the comic, unless it is the cover of one folder among several. */
export function withCoverFirst<Page extends { path: string }>(pages: Page[]): Page[] {
  const ends = [pages[0], pages.at(-1)];
  const cover = pages.find(({ path }) => {
    const folder = folderOf(path);
    return COVER_NAME.test(path.slice(folder.length)) && ends.every((end) => end?.path.startsWith(folder));
  });
  return cover ? [cover, ...pages.filter((page) => page !== cover)] : pages;
}

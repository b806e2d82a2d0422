import { hasCode, RainforestError } from '@rainforest/protocol/errors';
import type { Archive } from '../formats/archive.ts';
import { tidyLine } from '../formats/lines.ts';
import { attribute, descendants, readMarkup, tokens, type MarkupElement } from '../formats/markup.ts';
import { folderOf, isShownPicture, picturesAmong, withCoverFirst } from './pages.ts';

const MAX_LABEL = 300;
const COMIC_INFO = /(?:^|\/)ComicInfo\.xml$/i;

export interface ComicPage {
  path: string;
  /** Whether ComicInfo says that it spans two pages. */
  isDouble: boolean;
  isFrontCover: boolean;
  /** ComicInfo's name for the part that starts here, or the empty string. */
  bookmark: string;
}

export interface Comic {
  archive: Archive;
  /** Never empty. */
  pages: ComicPage[];
  /** Of page turns. */
  direction: 'ltr' | 'rtl';
  /** ComicInfo.xml, if there is one that can be read. */
  info: MarkupElement | undefined;
}

/** A comic has no mark of its own, while EPUBs and office documents are ZIP archives with pictures too. */
export function isComic({ paths }: Archive, fileName: string): boolean {
  const holds = (name: RegExp): boolean => paths.some((path) => name.test(path));
  if (holds(/(?:^|\/)META-INF\/container\.xml$/i) || (holds(/\.opf$/i) && holds(/\.x?html?$/i))) return false;
  if (/\.cb[zr]$/i.test(fileName) || holds(COMIC_INFO)) return true;
  if (holds(/\.opf$|^mimetype$|^\[Content_Types\]\.xml$/i)) return false;
  const visible = paths.filter((path) => !/(?:^|\/)\./.test(path));
  return 2 * picturesAmong(paths).length > visible.length;
}

/** Reads only ComicInfo.xml. */
export async function readComic(archive: Archive): Promise<Comic> {
  const info = await readInfo(archive);
  // ComicInfo counts the pictures from 0.
  const notes = new Map(descendants(info, 'page').map((page) => [Number(attribute(page, 'image')), page]));
  const pictures = picturesAmong(archive.paths)
    .map((path, number) => ({ path, note: notes.get(number) }))
    .filter(({ path }) => archive.sizeOf(path) > 0);
  const kept = pictures.filter(({ note }) => !tokens(note, 'type').includes('deleted'));
  const pages = (kept.length > 0 ? kept : pictures).map(({ path, note }) => ({
    path,
    isDouble:
      tokens(note, 'doublepage').includes('true') ||
      Number(attribute(note, 'imagewidth')) > Math.abs(Number(attribute(note, 'imageheight'))),
    isFrontCover: tokens(note, 'type').includes('frontcover'),
    bookmark: tidyLine(attribute(note, 'bookmark'), MAX_LABEL),
  }));
  if (!pages.some(({ path }) => isShownPicture(path))) {
    throw new RainforestError(
      'BAD_INPUT',
      'The archive holds no pictures to read. The pages of a comic must be JPEG, PNG, GIF, WebP, AVIF or BMP files.',
    );
  }
  const direction = /right\W*to\W*left/i.test(infoField(info, 'manga')) ? 'rtl' : 'ltr';
  return { archive, pages: withCoverFirst(pages), direction, info };
}

/** Its own text alone, since a field that was left unclosed holds the ones after it. */
export function infoField(info: MarkupElement | undefined, name: string): string {
  const children = descendants(info, name)[0]?.children ?? [];
  return children
    .filter((child) => typeof child === 'string')
    .join('')
    .trim();
}

/** Where its parts start: at ComicInfo's bookmarks, or else at each folder, if it has several. */
export function comicContents({ pages }: Comic): { label: string; page: number }[] {
  const marked = pages.flatMap(({ bookmark: label }, page) => (label ? [{ label, page }] : []));
  if (marked.length > 0) return marked;
  const folders = pages.map(({ path }) => folderOf(path));
  const starts = folders.flatMap((folder, page) =>
    folder && folder !== folders[page - 1] ? [{ names: folder.split('/').slice(0, -1), page }] : [],
  );
  if (starts.length < 2) return [];
  // A folder that holds the whole comic says nothing.
  const isWrapped = new Set(starts.map(({ names }) => names[0])).size === 1;
  return starts
    .map(({ names, page }) => ({
      label: tidyLine(names.slice(Number(isWrapped)).join(' / '), MAX_LABEL),
      page,
    }))
    .filter(({ label }) => label);
}

async function readInfo(archive: Archive): Promise<MarkupElement | undefined> {
  const [path] = archive.paths.filter((each) => COMIC_INFO.test(each)).sort((a, b) => a.length - b.length);
  try {
    return path === undefined ? undefined : await readMarkup(archive, path);
  } catch (error) {
    // The pages can be read without it.
    if (hasCode(error, 'BAD_INPUT', 'TOO_LARGE')) return undefined;
    throw error;
  }
}

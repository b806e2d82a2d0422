import { MIB } from '../formats/archive.ts';
import type { Comic } from './comic.ts';
import { isShownPicture, MAX_PAGE_BYTES } from './pages.ts';

/** As far as the archive's directory tells: no page is unpacked. */
export function comicWarnings({ archive, pages }: Comic): string[] {
  const numbers = pages.flatMap(({ path }, index) =>
    isShownPicture(path) && archive.sizeOf(path) <= MAX_PAGE_BYTES ? [] : index + 1,
  );
  const [first] = numbers;
  if (first === undefined) return [];
  const which =
    numbers.length === 1 ? `Page ${first} is` : `${numbers.length} pages, from page ${first} on, are`;
  return [`${which} over ${MAX_PAGE_BYTES / MIB} MiB, or in a format that few browsers show.`];
}

import type { Book, BookFormat } from '@rainforest/client';
import { FORMATS } from '@rainforest/protocol/formats';

/** In characters, each of up to four bytes, of the 255 that a file's name may have. */
const LONGEST = 60;

/** As KOReader names a download, so that its matching by name works with either name. */
export function fileNameOf(
  { title, creators: [author] }: Pick<Book, 'title' | 'creators'>,
  format: BookFormat,
): string {
  const name = (author ? `${author} - ${title}` : title).replace(/[\\/:*?"<>|\p{Cc}\p{Cs}]|^\./gu, '_');
  return Array.from(name).slice(0, LONGEST).join('').trim() + FORMATS[format].extension;
}

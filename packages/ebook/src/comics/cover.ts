import { hasCode } from '@rainforest/protocol/errors';
import { MIB } from '../formats/archive.ts';
import { type Cover, coverFrom } from '../formats/cover.ts';
import type { Comic } from './comic.ts';

/** The page that ComicInfo names as the front cover, or else the first. */
export async function comicCover({ archive, pages }: Comic): Promise<Cover | null> {
  for (const page of new Set([pages.find(({ isFrontCover }) => isFrontCover), pages[0]])) {
    try {
      if (page) return coverFrom(await archive.read(page.path, 8 * MIB));
    } catch (error) {
      // A cover that is damaged or too large is no reason to refuse the comic.
      if (!hasCode(error, 'BAD_INPUT', 'TOO_LARGE')) throw error;
    }
  }
  return null;
}

// The ledger keeps details as the release that added the book read them. These are mended here, with no need of the file.
import { type BookDetails, detailsOf, isNoDate } from '@rainforest/protocol/book';
import { firstLanguage, languageTag } from '@rainforest/protocol/languages';
import type { Book } from '@rainforest/protocol/messages';
import { isRearranged } from '@rainforest/protocol/search-words';

/** The languages of a PDF were once run together, as in "fren", "fraeng" and "fr-FRen-GB". */
const PARTS_OF_RUN = [/[a-z]{2}(?:-[A-Z]{2})?/g, /[a-z]{3}/g];

const inEnglish = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

/** The same few come again and again, and `Intl` is slow. */
const languages = new Map<string, string | null>();

export function correctedDetails({ details: stored, otherNames }: Book): BookDetails {
  const details = detailsOf(stored);
  const { title, creators, language, published, titleSort, authorSort } = details;
  if (language && !languages.has(language)) languages.set(language, languageOf(language));
  // Formats 1 and 2 kept file-as among the other names, where only its words tell it from a subtitle.
  const sortNameOf = (name = ''): string | null =>
    otherNames.find((other) => isRearranged(other, name)) ?? null;
  return {
    ...details,
    language: language && (languages.get(language) ?? null),
    published: published && isNoDate(published) ? null : published,
    // Later formats store an empty sort name where a book has none.
    titleSort: stored?.titleSort === undefined ? sortNameOf(title) : titleSort,
    authorSort: stored?.authorSort === undefined ? sortNameOf(creators[0]) : authorSort,
  };
}

function languageOf(stored: string): string | null {
  const run = PARTS_OF_RUN.map((pattern): string[] => stored.match(pattern) ?? []).find(
    (tags) => tags.length > 1 && tags.join('') === stored && tags.every((tag) => inEnglish.of(tag)),
  );
  // "none" is a word, but "fr-FRen" only looks like a tag.
  return firstLanguage(run && (stored.includes('-') || !languageTag(stored)) ? run : [stored]);
}

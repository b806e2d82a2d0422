// The ledger keeps details as the release that added the book read them. These are mended here, with no need of the file.
import { type BookDetails, isNoDate } from '@rainforest/protocol/book';
import { firstLanguage, languageTag } from '@rainforest/protocol/languages';
import { isRearranged } from '@rainforest/protocol/search-words';

/** The languages of a PDF were once run together, as in "fren", "fraeng" and "fr-FRen-GB". */
const PARTS_OF_RUN = [/[a-z]{2}(?:-[A-Z]{2})?/g, /[a-z]{3}/g];

const inEnglish = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

export function corrected(details: BookDetails, otherNames: string[]): BookDetails {
  const { title, creators, language, published, titleSort, authorSort } = details;
  // File-as was kept among the other names, where only its words tell it from a subtitle.
  const sortNameOf = (name = ''): string | null =>
    otherNames.find((other) => isRearranged(other, name)) ?? null;
  return {
    ...details,
    language: language && languageOf(language),
    published: published && isNoDate(published) ? null : published,
    titleSort: titleSort ?? sortNameOf(title),
    authorSort: authorSort ?? sortNameOf(creators[0]),
  };
}

function languageOf(stored: string): string | null {
  const run = PARTS_OF_RUN.map((pattern): string[] => stored.match(pattern) ?? []).find(
    (tags) => tags.length > 1 && tags.join('') === stored && tags.every((tag) => inEnglish.of(tag)),
  );
  // "none" is a word, but "fr-FRen" only looks like a tag.
  return firstLanguage(run && (stored.includes('-') || !languageTag(stored)) ? run : [stored]);
}

import { fold } from '@rainforest/protocol/search-words';
import type { BookRecord } from './record.ts';

const LAST = '\uffff';
/** A key is cut short, and the number must come before the cut. */
const SERIES_LETTERS = 60;

export const ORDERS = {
  NEWEST: { direction: -1, keyOf: ({ addedAt }) => addedAt },
  TITLE: { direction: 1, keyOf: bookKey },
  AUTHOR: { direction: 1, keyOf: (book) => `${authorKey(book)}\n${bookKey(book)}` },
  PUBLISHED: { direction: -1, keyOf: ({ published }) => published ?? '' },
  SERIES: { direction: 1, keyOf: (book) => `${seriesKey(book)}\n${bookKey(book)}` },
} satisfies Record<string, { direction: number; keyOf: (book: BookRecord) => string }>;

export type Order = keyof typeof ORDERS;

/** Leaves out punctuation, and pads numbers so that volume 2 comes before volume 10. */
export function wordsKey(text: string): string {
  return fold(text)
    .replace(/[\s\p{P}]+/gu, ' ')
    .trim()
    .replace(/\d+/g, (digits) => digits.padStart(6, '0'));
}

export function titleKey(title: string): string {
  return wordsKey(title.replace(/^\p{P}*(?:the|an?)\s+/iu, ''));
}

/** The surname is the last word, but the first in "Austen, Jane" and in scripts without capitals. */
export function nameKey(name: string): string {
  const words = name.split(' ');
  const at = name.includes(',') ? -1 : words.findLastIndex((word) => /\p{LC}/u.test(word));
  // "Jane Austen" gets the key of her sort name, so that her books stand together whether they give it or not.
  return wordsKey(at < 0 ? name : [words[at], ...words.toSpliced(at, 1)].join(' '));
}

/** One for each creator, or none if they cannot be paired. */
export function sortNamesOf({ creators, authorSort }: BookRecord): string[] {
  if (!authorSort) return [];
  const names = creators.length === 1 ? [authorSort] : authorSort.split(' & ');
  return names.length === creators.length ? names : [];
}

function bookKey({ title, titleSort }: BookRecord): string {
  return titleSort ? wordsKey(titleSort) : titleKey(title);
}

function authorKey({ creators: [first], authorSort }: BookRecord): string {
  if (authorSort) return wordsKey(authorSort.replace(/ & .*/, ''));
  return first ? nameKey(first) : LAST;
}

function seriesKey({ series, seriesIndex }: BookRecord): string {
  if (!series) return LAST;
  // Without spaces, as the filter compares names.
  const name = titleKey(series).replaceAll(' ', '').slice(0, SERIES_LETTERS);
  return `${name}\n${seriesIndex?.toFixed(6).padStart(15, '0') ?? LAST}`;
}

// Details that a person typed. A file's own are cut or dropped to fit; these are refused, so that she can mend them.
import {
  type BookDetails,
  DETAIL_NAMES,
  type DetailName,
  DETAILS,
  isList,
  isNoDate,
} from '@rainforest/protocol/book';
import { textRule } from '@rainforest/protocol/declarations';
import { RainforestError } from '@rainforest/protocol/errors';
import { languageTag, UNDETERMINED } from '@rainforest/protocol/languages';
import { Max } from '@rainforest/protocol/limits';
import { isbnIn, seriesIndexIn } from '../formats/details.ts';
import { tidyLine } from '../formats/lines.ts';
import { type DateOrder, readDate } from './dates.ts';

/** A date, a language or an ISBN may be typed at more length than it is kept. */
const TYPED_LENGTH = 200;

/** Returns only the details that were given, in the form that the catalogue keeps. */
export function checkDetails(typed: Partial<BookDetails>, order?: DateOrder): Partial<BookDetails> {
  return Object.fromEntries(
    DETAIL_NAMES.flatMap((name): [DetailName, BookDetails[DetailName]][] => {
      const value = typed[name];
      if (value === undefined) return [];
      if (DETAILS[name].isNumber) return [[name, readSeriesIndex(String(value ?? ''))]];
      if (isList(name)) return value ? [[name, readNames(name, value as string[])]] : [];
      const given = (value ?? '') as string;
      const text = given.trim() ? readText(name, given, order) : '';
      const { required, noun } = textRule(name);
      if (!text && required) throw new RainforestError('BAD_INPUT', `The ${noun} is empty.`);
      return [[name, text || null]];
    }),
  );
}

function readText(name: DetailName, text: string, order?: DateOrder): string {
  if (name === 'published') return isNoDate(text) ? '' : readDate(line('date', text, TYPED_LENGTH), order);
  if (name === 'language') return readLanguage(line('language', text, TYPED_LENGTH));
  if (name === 'isbn') return readIsbn(line('ISBN', text, TYPED_LENGTH));
  const { noun, maxLength, paragraphs } = textRule(name);
  return (paragraphs ? lines : line)(noun, text, maxLength);
}

function within(name: string, text: string, limit: number): string {
  if (text.length > 2 * limit || Array.from(text).length > limit) {
    throw new RainforestError(
      'TOO_LARGE',
      `The ${name} is over ${limit.toLocaleString('en')} characters long.`,
    );
  }
  return text;
}

/** Keeps enough for `within` to see that it is too long. */
const tidy = (text: string, limit: number): string => tidyLine(text, 2 * limit).normalize();

function line(name: string, text: string, limit: number): string {
  return within(name, tidy(text, limit), limit);
}

function lines(name: string, text: string, limit: number): string {
  const paragraphs = text.split(/[\r\n]+/).map((paragraph) => tidy(paragraph, limit));
  return within(name, paragraphs.filter(Boolean).join('\n'), limit);
}

function readNames(list: DetailName, texts: string[]): string[] {
  const { maxLength, maxCount } = textRule(list);
  const plural = DETAILS[list].label.toLowerCase();
  const distinct = new Set(
    texts.map((text) => line(plural.replace(/s$/, ''), text, maxLength)).filter(Boolean),
  );
  if (distinct.size > maxCount) {
    throw new RainforestError('TOO_LARGE', `A book may have at most ${maxCount} ${plural}.`);
  }
  return [...distinct];
}

function readLanguage(text: string): string {
  const tag = languageTag(text);
  if (tag) return tag === UNDETERMINED ? '' : tag;
  throw new RainforestError(
    'BAD_INPUT',
    `The language "${text}" is not known. Write a tag, like en or pt-BR.`,
  );
}

export function readSeriesIndex(text: string): number | null {
  const index = seriesIndexIn(text);
  if (index !== null || !text.trim()) return index;
  throw new RainforestError(
    'BAD_INPUT',
    `The number in the series, "${tidyLine(text, TYPED_LENGTH)}", is not understood. ` +
      `Write it like 3 or 2.5, from 0 to ${Max.SERIES_INDEX}.`,
  );
}

function readIsbn(text: string): string {
  // ="…" and a leading apostrophe are how spreadsheets are told to leave digits alone.
  const isbn = isbnIn(text.replace(/^=?["']|"$/g, ''));
  if (isbn) return isbn;
  const fault = /\de\+?\d|^\d{7,9}$/i.test(text)
    ? 'has lost digits, as happens in a spreadsheet. Format its column as text, and enter it again'
    : 'is mistyped: it must have 10 or 13 digits, the last of which checks the others';
  throw new RainforestError('BAD_INPUT', `The ISBN "${text}" ${fault}.`);
}

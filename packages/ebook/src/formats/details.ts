import { type BookDetails, DETAIL_NAMES, type DetailName, detailsOf } from '@rainforest/protocol/book';
import { textRule } from '@rainforest/protocol/declarations';
import { formatOfName } from '@rainforest/protocol/formats';
import { firstLanguage } from '@rainforest/protocol/languages';
import { Max } from '@rainforest/protocol/limits';
import { ownName } from '../folders/index.ts';
import { isLeftover } from './leftovers.ts';
import { cut, tidyLine } from './lines.ts';
import { parseMarkup, type MarkupElement } from './markup.ts';

const MAX_LANGUAGES = 10;
const LANGUAGE_LENGTH = 100;
const BLOCKS = /^(?:p|div|br|li|tr|h[1-6]|blockquote)$/;

/** What a file says of itself, as written but in plain text. Any of its identifiers may be an ISBN. */
export interface StatedDetails extends Partial<Omit<BookDetails, 'language' | 'seriesIndex'>> {
  language?: string | string[];
  seriesIndex?: string;
  identifiers?: string[];
}

/** Makes what a file states fit to show and to store. */
export function tidyDetails(stated: StatedDetails, fileName: string): BookDetails {
  const { language = [], seriesIndex = '', identifiers = [] } = stated;
  const name = ownName(fileName);
  const nameAsTitle = formatOfName(name) ? name.replace(/\.\w+$/, '') : name;
  const details = detailsOf({
    ...Object.fromEntries(DETAIL_NAMES.map((name) => [name, tidy(name, stated[name])])),
    language: firstLanguage(
      [language]
        .flat()
        .slice(0, MAX_LANGUAGES)
        .map((text) => tidyLine(text, LANGUAGE_LENGTH)),
    ),
    seriesIndex: stated.series?.trim() ? seriesIndexIn(seriesIndex) : null,
    published: isoDate(stated.published ?? ''),
    isbn: identifiers.map(isbnIn).find((isbn) => isbn !== null),
  });
  if (!details.title || isLeftover(details.title)) {
    details.title = tidyLine(nameAsTitle, textRule('title').maxLength) || 'Untitled';
    details.titleSort = null;
  }
  for (const name of ['titleSort', 'authorSort'] as const)
    if (isLeftover(details[name] ?? '')) details[name] = null;
  return details;
}

function tidy(name: DetailName, stated?: string | string[] | null): string | string[] | undefined {
  if (!stated) return undefined;
  if (Array.isArray(stated)) return tidyNames(name, stated);
  const { maxLength, paragraphs } = textRule(name);
  return paragraphs ? tidyParagraphs(stated, maxLength) : tidyLine(stated, maxLength);
}

/** A description may hold HTML as elements, or escaped as text, or both. Each block becomes a line. */
export function plainText(description: MarkupElement): string {
  const text = flatten(description);
  return /<\/[a-z]+\d?>|<(?:br|p)\s?\/?>/i.test(text) ? flatten(parseMarkup(text)) : text;
}

function flatten(node: MarkupElement | string): string {
  if (typeof node === 'string') return node;
  if (node.name === 'script' || node.name === 'style') return '';
  const text = node.children.map(flatten).join('');
  return BLOCKS.test(node.name) ? `\n\n${text}\n\n` : text;
}

function tidyParagraphs(text: string, limit: number): string {
  const paragraphs = text.split(/\n[^\S\n]*\n/).map((paragraph) => tidyLine(paragraph, limit));
  return cut(paragraphs.filter(Boolean).join('\n'), limit);
}

export function tidyNames(list: DetailName | 'otherNames', names: string[]): string[] {
  const { maxLength, maxCount } = textRule(list);
  const distinct = new Set(names.map((name) => tidyLine(name, maxLength)).filter(Boolean));
  return [...distinct].slice(0, maxCount);
}

/** Keeps as much of a date as is certain. */
function isoDate(text: string): string | null {
  const [, year, month, day] =
    /^(\d{4})[-/.](\d\d?)(?!\d)(?:[-/.](\d\d?)(?!\d))?/.exec(text.trim()) ??
    /^(\d{4})(\d\d)(\d\d)$/.exec(text.trim()) ??
    /\b(\d{4})\b/.exec(text) ??
    [];
  // Calibre writes the year 101 for a date that it does not know.
  if (year === undefined || Number(year) <= 101) return null;
  if (!(Number(month) >= 1 && Number(month) <= 12)) return year;
  const date = new Date(Date.UTC(Number(year), Number(month) - 1, Number(day)));
  return date.getUTCDate() === Number(day)
    ? date.toISOString().slice(0, 10)
    : `${year}-${String(Number(month)).padStart(2, '0')}`;
}

/** A comma is taken for the decimal sign, except in "1,000", where it could as well group the digits. */
export function seriesIndexIn(text: string): number | null {
  const digits = /^#?(\d+(?:\.\d+)?|\d+,(?!\d{3}$)\d+|\.\d+)$/.exec(text.trim().normalize('NFKC'))?.[1];
  const index = Number(digits?.replace(',', '.'));
  return index <= Max.SERIES_INDEX ? index : null;
}

/** An identifier counts as an ISBN by its check digit, since few books label it reliably. */
export function isbnIn(identifier: string): string | null {
  const isbn = identifier.replace(/^\s*(?:urn:)?isbn(?:-1[03])?:?|[\s-]/gi, '').toUpperCase();
  const sum = (weight: (index: number) => number): number =>
    Array.from(isbn).reduce(
      (total, digit, index) => total + weight(index) * (digit === 'X' ? 10 : Number(digit)),
      0,
    );
  if (/^97[89]\d{10}$/.test(isbn) && sum((index) => (index % 2 ? 3 : 1)) % 10 === 0) return isbn;
  if (/^\d{9}[\dX]$/.test(isbn) && sum((index) => 10 - index) % 11 === 0) return isbn;
  return null;
}

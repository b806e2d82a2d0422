import type { BookDetails } from '../types.ts';
import { parseMarkup, type MarkupElement } from './markup.ts';

/** The ledger's limits, in code points. */
export const LIMITS = { title: 500, name: 200, names: 50, language: 35, description: 5000 };

const BLOCKS = /^(?:p|div|br|li|tr|h[1-6]|blockquote)$/;

/** What a file says of itself, as written. */
export interface StatedDetails {
  title?: string;
  creators: string[];
  language?: string;
  /** Plain text. */
  description?: string;
  subjects: string[];
  published?: string;
  identifiers: string[];
}

/** Makes what a file states fit to show and to store. */
export function tidyDetails(stated: StatedDetails, fileName: string): BookDetails {
  const nameAsTitle = fileName.replace(/^.*[/\\]/s, '').replace(/\.(?:epub|pdf)$/i, '');
  return {
    title: tidyLine(stated.title, LIMITS.title) || tidyLine(nameAsTitle, LIMITS.title) || 'Untitled',
    creators: tidyNames(stated.creators),
    language: tidyLine(stated.language, LIMITS.language) || null,
    description: tidyParagraphs(stated.description ?? '') || null,
    subjects: tidyNames(stated.subjects),
    published: isoDate(stated.published ?? ''),
    isbn: stated.identifiers.map(isbnIn).find((isbn) => isbn !== null) ?? null,
  };
}

/** One trimmed line, with no control characters, lone surrogates or overrides of text direction. */
export function tidyLine(text: string | undefined, limit: number): string {
  const visible = (text ?? '').replace(/(?![\t-\r])[\p{Cc}\p{Cs}\u202d\u202e]/gu, '');
  // The ideographic space stays, as it belongs to Japanese names and titles.
  return cut(visible.replace(/[^\S\u3000]+/g, ' ').trim(), limit);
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

function tidyParagraphs(text: string): string {
  const paragraphs = text.split(/\n[^\S\n]*\n/).map((paragraph) => tidyLine(paragraph, LIMITS.description));
  return cut(paragraphs.filter(Boolean).join('\n'), LIMITS.description);
}

export function tidyNames(names: string[]): string[] {
  const distinct = new Set(names.map((name) => tidyLine(name, LIMITS.name)).filter(Boolean));
  return [...distinct].slice(0, LIMITS.names);
}

function cut(text: string, limit: number): string {
  return Array.from(text.slice(0, 2 * limit))
    .slice(0, limit)
    .join('')
    .trimEnd();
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

// Details that a person typed. A file's own are cut or dropped to fit; these are refused, so that she can mend them.
import { RainforestError } from '@rainforest/protocol/errors';
import { isbnIn, LIMITS, tidyLine } from '../formats/details.ts';
import type { BookDetails } from '../types.ts';
import { type DateOrder, readDate } from './dates.ts';

/** Returns only the details that were given, in the form that the catalogue keeps. */
export function checkDetails(typed: Partial<BookDetails>, order?: DateOrder): Partial<BookDetails> {
  const { title, creators, subjects } = typed;
  const details: Partial<BookDetails> = {};
  if (title !== undefined) details.title = line('title', title, LIMITS.title);
  if (details.title === '') throw new RainforestError('BAD_INPUT', 'The title is empty.');
  if (creators) details.creators = names('author', creators);
  if (subjects) details.subjects = names('subject', subjects);
  const readers = {
    language: (text: string) => readLanguage(line('language', text, LIMITS.language)),
    published: (text: string) => readDate(line('date', text, LIMITS.name), order),
    isbn: (text: string) => readIsbn(line('ISBN', text, LIMITS.name)),
    description: readDescription,
  };
  for (const key of ['language', 'published', 'isbn', 'description'] as const) {
    const text = typed[key];
    if (text !== undefined) details[key] = text?.trim() ? readers[key](text) : null;
  }
  return details;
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

function names(name: string, texts: string[]): string[] {
  const distinct = new Set(texts.map((text) => line(name, text, LIMITS.name)).filter(Boolean));
  if (distinct.size > LIMITS.names) {
    throw new RainforestError('TOO_LARGE', `A book may have at most ${LIMITS.names} ${name}s.`);
  }
  return [...distinct];
}

function readDescription(text: string): string {
  const paragraphs = text.split(/[\r\n]+/).map((paragraph) => tidy(paragraph, LIMITS.description));
  return within('description', paragraphs.filter(Boolean).join('\n'), LIMITS.description);
}

let tagsByName: Map<string | undefined, string> | undefined;

/** Of the languages that have a tag of two letters. */
function tagNamed(name: string): string | undefined {
  if (!tagsByName) {
    const inEnglish = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
    const letters = Array.from('abcdefghijklmnopqrstuvwxyz');
    const tags = letters.flatMap((first) => letters.map((second) => first + second));
    tagsByName = new Map(tags.map((tag) => [inEnglish.of(tag)?.toLowerCase(), tag]));
  }
  return tagsByName.get(name.toLowerCase());
}

function readLanguage(text: string): string {
  try {
    const tag = /^[a-z]{2,3}(?:[-_]|$)/i.test(text) ? text.replaceAll('_', '-') : tagNamed(text);
    return new Intl.Locale(tag ?? '').toString();
  } catch {
    throw new RainforestError(
      'BAD_INPUT',
      `The language "${text}" is not known. Write a tag, like en or pt-BR.`,
    );
  }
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

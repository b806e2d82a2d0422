import { fold } from '@rainforest/protocol/search-words';
import type { Place, Places } from '../places.ts';
import { asQuote, type Span } from './text-map.ts';

export const MOST_HITS = 200;
/** In characters, on either side of a hit. */
const CONTEXT = 48;
const MOST_KEPT = 16_000_000;

const HYPHEN = /[-\u2010\u2011]/;
const UNSPACED_SCRIPT = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]/u;

export interface PartText {
  /** The same string as the part's `TextMap` has. */
  text: string;
  /** Where in the book an offset is, in words. */
  labelAt(offset: number): string;
}

export interface SearchableBook {
  readonly places: Places;
  readonly partCount: number;
  textOf(part: number): Promise<PartText>;
}

export interface Hit {
  place: Place;
  label: string;
  before: string;
  match: string;
  after: string;
}

/** Keeps the text that it has read, up to `MOST_KEPT`, so that a second search downloads nothing. */
export function keepingText(book: SearchableBook): SearchableBook {
  const kept = new Map<number, PartText>();
  let length = 0;
  return {
    places: book.places,
    partCount: book.partCount,
    async textOf(part) {
      const known = kept.get(part);
      if (known) {
        // Lets the page draw and hear keys between parts.
        await new Promise((resolve) => setTimeout(resolve));
        return known;
      }
      const read = await book.textOf(part);
      length += read.text.length;
      if (length <= MOST_KEPT) kept.set(part, read);
      return read;
    },
  };
}

/** Yields all the hits so far after each part, and stops at `MOST_HITS`. */
export async function* searchBook(
  book: SearchableBook,
  query: string,
): AsyncGenerator<{ hits: Hit[]; partsDone: number }> {
  let hits: Hit[] = [];
  for (let part = 0; part < book.partCount && hits.length < MOST_HITS; part++) {
    const source = await book.textOf(part);
    const { text } = source;
    const found = findAll(text, query, MOST_HITS - hits.length).map(({ start, end }) => ({
      place: book.places.format(part, { offset: start, end }),
      label: source.labelAt(start),
      before: asQuote(text.slice(Math.max(0, start - CONTEXT), start)).replace(
        start > CONTEXT ? /^(?:\S{0,12} )?/ : /^ /,
        start > CONTEXT ? '…' : '',
      ),
      match: asQuote(text.slice(start, end)),
      after: asQuote(text.slice(end, end + CONTEXT)).replace(
        /(?: \S{0,12})?$/,
        end + CONTEXT < text.length ? '…' : '$&',
      ),
    }));
    if (found.length > 0) hits = [...hits, ...found];
    yield { hits, partsDone: part + 1 };
  }
}

/** Ignores case, accents, hyphens, the style of quotation marks, and how lines are broken. */
export function findAll(text: string, query: string, most: number): Span[] {
  const sought = foldText(query).folded.trim();
  if (sought === '') return [];
  const { folded, starts, ends } = foldText(text);
  const spans: Span[] = [];
  let index = folded.indexOf(sought);
  for (; index >= 0 && spans.length < most; index = folded.indexOf(sought, index + sought.length)) {
    spans.push({ start: starts[index] ?? 0, end: ends[index + sought.length - 1] ?? 0 });
  }
  return spans;
}

/** `starts` and `ends` lead from each unit of the folded text back to the letter that it came from. */
function foldText(text: string): { folded: string; starts: number[]; ends: number[] } {
  const units: string[] = [];
  const [starts, ends]: [number[], number[]] = [[], []];
  const known = new Map<string, string>();
  let [offset, previous] = [0, ''];
  for (const letter of text) {
    const plain = known.get(letter) ?? foldLetter(letter);
    known.set(letter, plain);
    const last = units.at(-1) ?? ' ';
    const addsNoGap =
      plain === ' ' &&
      (last === ' ' || UNSPACED_SCRIPT.test(last) || (letter === '\n' && HYPHEN.test(previous)));
    for (const unit of addsNoGap ? [] : plain.split('')) {
      units.push(unit);
      starts.push(offset);
      ends.push(offset + letter.length);
    }
    offset += letter.length;
    previous = letter;
  }
  return { folded: units.join(''), starts, ends };
}

function foldLetter(letter: string): string {
  if (HYPHEN.test(letter)) return '';
  return fold(letter).replace(/[‘’ʼ]/, "'").replace(/[“”„]/, '"').replace(/\s/, ' ');
}

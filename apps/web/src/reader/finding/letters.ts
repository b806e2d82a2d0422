import { fold } from '@rainforest/protocol/search-words';
import type { Span } from '../text/text-map.ts';

const NOT_LETTERS = /[^\p{L}\p{M}\p{N}]+/gu;
const WORD_PAIR =
  /^(?:(?![\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}])[\p{L}\p{N}]){2}$/u;

const folded = new Map<string, string>();

function foldLetter(letter: string): string {
  const plain = folded.get(letter) ?? fold(letter).replace(NOT_LETTERS, '');
  folded.set(letter, plain);
  return plain;
}

/** What a new edition keeps of a text: its letters and digits, without case, accents, spaces or punctuation. */
export function lettersOf(text: string): string {
  return Array.from(text, foldLetter).join('');
}

/** For each unit of `lettersOf(text)`, the character of the text that it came from. */
export function sourcesOf(text: string): Span[] {
  const sources: Span[] = [];
  let start = 0;
  for (const letter of text) {
    const source = { start, end: (start += letter.length) };
    for (let units = foldLetter(letter).length; units > 0; units--) sources.push(source);
  }
  return sources;
}

/** Scripts that are written without spaces can be cut anywhere. */
export function cutsWord(text: string, offset: number): boolean {
  return offset > 0 && WORD_PAIR.test(text.slice(offset - 1, offset + 1));
}

/** From 0 to 1, by the runs of three letters that they share. Only equal texts reach 1. */
export function likeness(a: string, b: string): number {
  if (a === b) return 1;
  const [ours, theirs] = [triplesOf(a), triplesOf(b)];
  const shared = [...ours].filter((triple) => theirs.has(triple)).length;
  return Math.min(0.9, (2 * shared) / (ours.size + theirs.size || 1));
}

function triplesOf(letters: string): Set<string> {
  return new Set(Array.from({ length: letters.length - 2 }, (_, start) => letters.slice(start, start + 3)));
}

import type { BookIndex } from '../renderer.ts';
import { firstIndex } from '../text/text-map.ts';

/** A Chinese or Japanese character takes about as long to read as this many letters of an alphabet. */
const LETTERS_PER_CHARACTER = 3;
const CHARACTERS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]+/gu;

/** How much there is to read in one part of a book, in letters. */
export interface PartLength {
  part: number;
  text: string;
  lettersBefore: (offset: number) => number;
  /** From an offset to the next heading of the contents, or else to the book's end. */
  lettersLeft: (offset: number) => number;
}

function lettersIn(text: string): number {
  const plain = text.replace(/\s+/g, '');
  return plain.length + (LETTERS_PER_CHARACTER - 1) * (plain.length - plain.replace(CHARACTERS, '').length);
}

/** Reads no part but this one: where its last chapter runs on into others, their share of the book gives their length. */
export async function measurePart(index: BookIndex, part: number): Promise<PartLength> {
  const [source, contents] = await Promise.all([index.textOf(part), index.contents()]);
  const { text } = source;
  const letters = lettersIn(text);
  const lettersBefore = (offset: number): number => (letters * offset) / Math.max(1, text.length);
  const nextPart = contents
    .map(({ place }) => index.places.parse(place)?.part ?? 0)
    .reduce((first, each) => (each > part ? Math.min(first, each) : first), index.partCount);
  const [start, end] = [index.progressAt(part, 0), index.progressAt(part, 1)];
  const beyond = end > start ? (letters * (index.progressAt(nextPart - 1, 1) - end)) / (end - start) : 0;
  return {
    part,
    text,
    lettersBefore,
    lettersLeft(offset) {
      const label = source.labelAt(offset);
      const length = firstIndex(text.length - offset, (step) => source.labelAt(offset + step) !== label);
      return lettersBefore(length) + (offset + length >= text.length ? beyond : 0);
    },
  };
}

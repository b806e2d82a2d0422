// Whatever enters a box reaches all her devices, so only known fields of a bounded size do.
import { RainforestError } from '@rainforest/protocol/errors';
import { Max } from '@rainforest/protocol/limits';
import type { Anchor, BookSummary, Findings, Mark, Position } from './types.ts';

const KINDS: unknown[] = ['bookmark', 'highlight'];
const MOST_CONTEXT = 200;

function text(what: string, value: unknown, maxLength = Infinity): string {
  if (typeof value !== 'string') throw new RainforestError('BAD_INPUT', `${what} must be text.`);
  if (value.length <= maxLength) return value;
  throw new RainforestError(
    'TOO_LARGE',
    `${what} may have at most ${maxLength.toLocaleString('en')} characters.`,
  );
}

/** Never in the middle of a character. */
const shortened = (words: string, maxLength: number): string =>
  words.slice(0, maxLength).replace(/[\ud800-\udbff]$/, '');

function fraction(value: number): number {
  if (Number.isFinite(value) && value >= 0 && value <= 1) return value;
  throw new RainforestError('BAD_INPUT', 'Progress must be a number from 0 to 1.');
}

export function checkedFlag(value: unknown): boolean {
  if (typeof value === 'boolean') return value;
  throw new RainforestError('BAD_INPUT', 'Whether a book is finished must be true or false.');
}

export function checkedId(id: string): string {
  if (/^[\w-]+$/.test(text('A book’s id', id, 100))) return id;
  throw new RainforestError('BAD_INPUT', 'That is not the id of a book.');
}

export function checkedSummary({ id, title, creators, coverUrl }: BookSummary): BookSummary {
  return { id: checkedId(id), title: text('A title', title), creators: [...creators], coverUrl };
}

function checkedAnchor({ contentId, before, after }: Anchor): Anchor {
  return {
    ...(contentId !== undefined && { contentId: checkedId(contentId) }),
    ...(before !== undefined && { before: text('The text before a place', before, MOST_CONTEXT) }),
    ...(after !== undefined && { after: text('The text after a place', after, MOST_CONTEXT) }),
  };
}

export function checkedPosition({ place, progress, ...anchor }: Position): Position {
  return {
    place: text('A place', place, Max.PLACE_LENGTH),
    progress: fraction(progress),
    ...checkedAnchor(anchor),
  };
}

export function checkedFindings(findings: Findings): Findings {
  return Object.fromEntries(
    Object.entries(findings).map(([id, found]) => [id, found && checkedPosition(found)]),
  );
}

export function checkedMark(mark: Mark): Mark {
  const { id, kind, place, progress, excerpt, colour, note, chapter, ...anchor } = mark;
  if (!KINDS.includes(kind)) throw new RainforestError('BAD_INPUT', 'A mark is a bookmark or a highlight.');
  return {
    id: text('A mark’s id', id, 100),
    kind,
    place: text('A place', place, Max.PLACE_LENGTH),
    // The words are still in the book, so a long passage is shortened.
    excerpt: shortened(text('An excerpt', excerpt), Max.EXCERPT_LENGTH),
    ...(progress !== undefined && { progress: fraction(progress) }),
    ...(colour !== undefined && { colour: text('A colour', colour, 100) }),
    ...(note !== undefined && { note: text('A note', note, Max.NOTE_LENGTH) }),
    ...(chapter !== undefined && { chapter: shortened(text('A chapter’s heading', chapter), MOST_CONTEXT) }),
    ...checkedAnchor(anchor),
  };
}

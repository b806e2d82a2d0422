import type { Anchor } from '@rainforest/client';
import type { Spot } from '../places.ts';

/** In characters: how much is stored of the text on either side of a place. */
const CONTEXT = 96;

/** A share of a part's length stands for the same share of its text. */
export function textAround(text: string, spot: Spot): Pick<Anchor, 'before' | 'after'> {
  const start =
    'offset' in spot ? spot.offset : 'fraction' in spot ? Math.round(spot.fraction * text.length) : 0;
  const end = ('offset' in spot ? spot.end : undefined) ?? start;
  // Indented markup can put more blanks than that before a word.
  const [before, after] = [
    text.slice(Math.max(0, start - 8 * CONTEXT), start),
    text.slice(end, end + 8 * CONTEXT),
  ].map((side) => side.replace(/\s+/g, ' '));
  return { before: before?.slice(-CONTEXT), after: after?.slice(0, CONTEXT) };
}

/** A spot or a passage in a book. It outlasts a change of layout, and is stored: see docs/specifications/book-handling.md. */
export type Place = string;

/** Within a part: an offset in its text, which `end` makes a passage; an anchor; or a share of its length. */
export type Spot = { offset: number; end?: number } | { id: string } | { fraction: number };

/** Where a spot lies in its part's text. An anchor counts as the start. */
export function offsetOf(spot: Spot, text: string): number {
  return 'offset' in spot ? spot.offset : 'fraction' in spot ? Math.round(spot.fraction * text.length) : 0;
}

/** Reads and writes the places of one format. A part is a chapter or a page, counted from 0. */
export class Places {
  readonly scheme: string;

  constructor(scheme: string) {
    this.scheme = scheme;
  }

  format(part: number, spot: Spot): Place {
    const start = `${this.scheme}/${part}/`;
    if ('id' in spot) return `${start}#${spot.id}`;
    if ('fraction' in spot) return `${start}@${spot.fraction.toFixed(5)}`;
    return spot.end === undefined ? `${start}${spot.offset}` : `${start}${spot.offset}-${spot.end}`;
  }

  parse(place: Place | undefined): { part: number; spot: Spot } | undefined {
    const [, scheme, number, offset, end, fraction, id] =
      /^(\w+)\/(\d+)\/(?:(\d+)(?:-(\d+))?|@([01](?:\.\d+)?)|#(.*))$/s.exec(place ?? '') ?? [];
    if (scheme !== this.scheme) return undefined;
    const part = Number(number);
    if (id !== undefined) return { part, spot: { id } };
    if (fraction !== undefined) return { part, spot: { fraction: Number(fraction) } };
    return { part, spot: { offset: Number(offset), end: end === undefined ? undefined : Number(end) } };
  }
}

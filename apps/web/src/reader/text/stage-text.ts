import type { Anchor } from '@rainforest/client';
import type { Place, Places } from '../places.ts';
import { overlaps, type Box, type Point, type Stage } from '../stage.ts';
import { textAround } from './text-around.ts';
import { asQuote, PICTURE, type Span, type TextMap } from './text-map.ts';

/** The text of one chapter or page that is on the stage. */
export interface Sheet {
  part: number;
  map: TextMap;
  vertical: boolean;
  /** All that is in view lies within it. */
  spanInView(): Span;
  /** Leaves out the boxes that the sheet's edge hides. */
  onStage(boxes: DOMRect[]): Box[];
  /** From a share of this part to a share of the book. */
  progressAt(fraction: number): number;
}

export interface Passage {
  place: Place;
  text: string;
  progress: number;
}

interface SheetSpan extends Span {
  sheet: Sheet;
}

interface Segment extends SheetSpan {
  boxes: Box[];
}

/** A point belongs to a word this many times further along its line than to one on another line. */
const PULL_OF_THE_LINE = 8;

/**
 * The words on the stage, by where they lie. The reader selects and marks text through this,
 * since neither a touch nor a pointer ever enters a book's frame.
 */
export class StageText {
  readonly #stage: Stage;
  readonly #places: Places;
  readonly #sheets: Sheet[];
  #words: Segment[] | undefined;

  /** The sheets are in reading order. */
  constructor(stage: Stage, places: Places, sheets: Sheet[]) {
    this.#stage = stage;
    this.#places = places;
    this.#sheets = sheets;
  }

  /** Empty unless the place is a passage on the stage. */
  boxesOf(place: Place): Box[] {
    const span = this.#spanOf(place);
    return span ? span.sheet.onStage(span.sheet.map.boxesOf(span)) : [];
  }

  /** The word nearest to a point of the window, if one lies within `reach`. */
  wordAt(point: Point, reach = Infinity): Place | undefined {
    const { left, top } = this.#stage.boxOf({ left: point.x, top: point.y, width: 0, height: 0 });
    let nearest: Segment | undefined;
    let shortest = reach;
    for (const word of (this.#words ??= this.#segments('word'))) {
      for (const box of word.boxes) {
        const across = Math.max(0, box.left - left, left - box.left - box.width);
        const down = Math.max(0, box.top - top, top - box.top - box.height);
        const distance = word.sheet.vertical
          ? across + down / PULL_OF_THE_LINE
          : down + across / PULL_OF_THE_LINE;
        if (distance < shortest) [nearest, shortest] = [word, distance];
      }
    }
    return nearest && this.#placeOf(nearest);
  }

  sentences(): Place[] {
    return this.#segments('sentence').map((sentence) => this.#placeOf(sentence));
  }

  /** From one passage to another. It stops at the edge of the first one's sheet. */
  passage(from: Place, to: Place = from): Passage | undefined {
    const [first, last] = [this.#spanOf(from), this.#spanOf(to)];
    if (!first || !last) return undefined;
    const { sheet } = first;
    const { text } = sheet.map;
    const edge = last.sheet.part < sheet.part ? 0 : text.length;
    const other = last.sheet === sheet ? last : { start: edge, end: edge };
    const [start, end] = [Math.min(first.start, other.start), Math.max(first.end, other.end)];
    return {
      place: this.#placeOf({ sheet, start, end }),
      text: asQuote(text.slice(start, end)).trim(),
      progress: sheet.progressAt(start / text.length),
    };
  }

  /** The text on either side of a place on the stage. */
  around(place: Place): Anchor {
    const { part, spot } = this.#places.parse(place) ?? {};
    const sheet = this.#sheets.find((each) => each.part === part);
    return sheet && spot ? textAround(sheet.map.text, spot) : {};
  }

  /** The first words in view. */
  opening(): string {
    const words = (this.#words ??= this.#segments('word')).slice(0, 24);
    const [first, last] = [words[0], words.at(-1)];
    return (first && last && this.passage(this.#placeOf(first), this.#placeOf(last))?.text) ?? '';
  }

  #segments(granularity: 'word' | 'sentence'): Segment[] {
    const segmenter = new Intl.Segmenter(undefined, { granularity });
    const { inView } = this.#stage;
    return this.#sheets.flatMap((sheet) => {
      const span = sheet.spanInView();
      const text = sheet.map.text.slice(span.start, span.end).replaceAll(PICTURE, ' ');
      return [...segmenter.segment(text)].flatMap(({ segment, index }) => {
        const start = span.start + index + segment.length - segment.trimStart().length;
        const end = start + segment.trim().length;
        const boxes = end > start ? sheet.onStage(sheet.map.boxesOf({ start, end })) : [];
        return boxes.some((box) => overlaps(box, inView)) ? [{ sheet, start, end, boxes }] : [];
      });
    });
  }

  #spanOf(place: Place): SheetSpan | undefined {
    const { part, spot } = this.#places.parse(place) ?? {};
    const sheet = this.#sheets.find((each) => each.part === part);
    if (!sheet || !spot || !('offset' in spot) || spot.end === undefined) return undefined;
    return { sheet, start: spot.offset, end: spot.end };
  }

  #placeOf({ sheet, start, end }: SheetSpan): Place {
    return this.#places.format(sheet.part, { offset: start, end });
  }
}

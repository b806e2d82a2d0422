// Finds a place that she made in another version of the file. docs/specifications/book-handling.md has the rules.
import type { Findings, Mark, Position } from '@rainforest/client';
import { belongsTo, type FileVersion } from '../../my-books/versions.ts';
import type { Place, Spot } from '../places.ts';
import type { BookIndex } from '../renderer.ts';
import { BookText, type Match } from './book-text.ts';
import { lettersOf } from './letters.ts';

/** In letters. A spot is looked for by one such piece of its text after another, so a correction spoils only one. */
const PIECE = 24;

export class Finder {
  readonly #index: BookIndex;
  readonly #file: FileVersion;
  #text: Promise<BookText> | undefined;

  constructor(index: BookIndex, file: FileVersion) {
    this.#index = index;
    this.#file = file;
  }

  /** She must go on from somewhere, so where the words are gone it is the same share of the book. */
  async placeOf(position: Position): Promise<Place> {
    // An e-reader's place, which came through the gateway, is in its own terms.
    if (!this.#index.places.parse(position.place)) return this.#index.placeAt(position.progress);
    if (belongsTo(this.#file, position)) return position.place;
    return (await this.#findSpot(position))?.place ?? this.#index.placeAt(position.progress);
  }

  async findAll(marks: Mark[]): Promise<Findings> {
    const findings: Findings = {};
    for (const mark of marks) findings[mark.id] = await this.find(mark);
    return findings;
  }

  /** Null if its words are gone, or if there is no telling which of several she meant. */
  async find(mark: Mark): Promise<Position | null> {
    const { before = '', excerpt, after = '' } = mark;
    if (mark.kind === 'bookmark') {
      // A released bookmark has only its excerpt, which is a page's number or a heading unless it trails off.
      const opening = excerpt.endsWith('…') ? excerpt : undefined;
      return this.#findSpot({ progress: 0, ...mark, after: mark.after ?? opening });
    }
    const { spot } = this.#index.places.parse(mark.place) ?? {};
    const [opening = '', closing = ''] = [/^[\p{P}\p{S}]*/u, /[\p{P}\p{S}]*$/u].map(
      (edge) => edge.exec(excerpt)?.[0],
    );
    const book = await this.#bookText();
    const match = book.passage(
      { before: lettersOf(before), words: lettersOf(excerpt), after: lettersOf(after) },
      spot && 'offset' in spot ? spot.offset + opening.length : undefined,
    );
    if (!match) return null;
    // The passage takes back as much punctuation as it had at each end.
    const text = book.texts[match.part] ?? '';
    const offset =
      match.start -
      countOf(/[\p{P}\p{S}]*$/u, text.slice(Math.max(0, match.start - opening.length), match.start));
    const end = match.end + countOf(/^[\p{P}\p{S}]*/u, text.slice(match.end, match.end + closing.length));
    return this.#positionAt(match, text, { offset, end });
  }

  async #findSpot(position: Position): Promise<Position | null> {
    const parsed = this.#index.places.parse(position.place);
    if (!parsed) return null;
    const [before, after] = [lettersOf(position.before ?? ''), lettersOf(position.after ?? '')];
    const letters = before + after;
    // The only words on a comic's page are the reader's own, about a damaged picture.
    if (letters === '' || this.#index.places.scheme === 'cbz1') return this.#samePage(parsed.part, position);

    const book = await this.#bookText();
    for (const shift of [0, -PIECE, PIECE, 2 * PIECE, -2 * PIECE]) {
      const start = Math.max(0, Math.min(before.length + shift, letters.length - PIECE));
      const [words, rest] = [letters.slice(start, start + PIECE), letters.slice(start + PIECE)];
      const match = book.spot(
        { before: letters.slice(0, start), words, after: rest },
        before.length - start - Number(after === ''),
      );
      if (!match) continue;
      const text = book.texts[match.part] ?? '';
      return this.#positionAt(match, text, { offset: match.start });
    }
    return null;
  }

  /** For a place without words. It keeps its page if that is a picture, or if the book has as many pages as before. */
  async #samePage(part: number, { place, progress }: Position): Promise<Position | null> {
    const index = this.#index;
    if (part >= index.partCount) return null;
    const isAsLong = index.places.scheme !== 'epub1' && Math.round((part + 1) / progress) === index.partCount;
    if (!isAsLong && lettersOf((await index.textOf(part)).text) !== '') return null;
    return { place, progress: index.progressAt(part, 1) };
  }

  #positionAt({ part, start }: Match, text: string, spot: Spot): Position {
    return {
      place: this.#index.places.format(part, spot),
      progress: this.#index.progressAt(part, start / text.length),
    };
  }

  #bookText(): Promise<BookText> {
    return (this.#text ??= BookText.of(this.#index).catch((error: unknown) => {
      this.#text = undefined;
      throw error;
    }));
  }
}

const countOf = (run: RegExp, text: string): number => run.exec(text)?.[0].length ?? 0;

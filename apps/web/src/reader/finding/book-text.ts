import type { SearchableBook } from '../text/search.ts';
import { firstIndex, type Span } from '../text/text-map.ts';
import { cutsWord, lettersOf, likeness, sourcesOf } from './letters.ts';

/** A passage and its neighbours, as `lettersOf` gives them. A released mark has no neighbours. */
export interface Quote {
  before: string;
  words: string;
  after: string;
}

/** In a part's own text. */
export interface Match extends Span {
  part: number;
}

/** In letters. Words this long are the same passage wherever they have moved to. */
const UNMISTAKABLE = 80;
/** In letters: how much of each neighbour must stand for a corrected passage to be found between them. */
const GRIP = 16;
/** The least `likeness` of a neighbour, and of a corrected passage. */
const SAME_NEIGHBOUR = 0.5;
const SAME_PASSAGE = 0.8;
/** By how much the neighbours of one match must be more alike than those of any other. */
const CLEAR_LEAD = 0.09;

/** The whole text of a book, as one run of letters, so that a passage is found whatever chapter or page now holds it. */
export class BookText {
  readonly texts: string[];
  readonly #letters: string;
  /** Where each part ends among the letters. */
  readonly #ends: number[];
  readonly #sources = new Map<number, Span[]>();

  private constructor(texts: string[], letters: string[]) {
    let total = 0;
    this.texts = texts;
    this.#letters = letters.join('');
    this.#ends = letters.map(({ length }) => (total += length));
  }

  static async of(book: SearchableBook): Promise<BookText> {
    const [texts, letters]: [string[], string[]] = [[], []];
    for (let part = 0; part < book.partCount; part++) {
      const { text } = await book.textOf(part);
      texts.push(text);
      letters.push(lettersOf(text));
    }
    return new BookText(texts, letters);
  }

  /** Whole words, as they were or with a small correction. `offset` is where they began in their old part. */
  passage(quote: Quote, offset: number | undefined): Match | undefined {
    const runs = this.#runsOf(quote.words).filter(
      (run) => quote.words.length >= UNMISTAKABLE || this.#isWholeWords(run),
    );
    const run = this.#choose(runs, quote, offset) ?? this.#corrected(quote);
    return run && this.#matchOf(run);
  }

  /** The spot `shift` letters from the start of the words, within their part. They may begin and end anywhere. */
  spot(quote: Quote, shift: number): Match | undefined {
    const run = this.#choose(this.#runsOf(quote.words), quote, undefined);
    if (!run) return undefined;
    const part = this.#partAt(run.start);
    const start = Math.max(
      this.#ends[part - 1] ?? 0,
      Math.min(run.start + shift, (this.#ends[part] ?? 1) - 1),
    );
    return this.#matchOf({ start, end: start + 1 });
  }

  #runsOf(words: string): Span[] {
    const runs: Span[] = [];
    for (let start = -1; words && (start = this.#letters.indexOf(words, start + 1)) >= 0;) {
      runs.push({ start, end: start + words.length });
    }
    return runs;
  }

  /** Undefined unless one run is clearly hers: the same words in another place would be the wrong words. */
  #choose(runs: Span[], quote: Quote, offset: number | undefined): Span | undefined {
    const needsNeighbour =
      quote.before + quote.after !== '' && !(runs.length === 1 && quote.words.length >= UNMISTAKABLE);
    const likely = runs.flatMap((run) => {
      const [before, after] = this.#neighbourLikeness(run, quote);
      const hasNeighbour = Math.max(before, after) >= SAME_NEIGHBOUR;
      return hasNeighbour || !needsNeighbour ? [{ run, score: before + after }] : [];
    });
    const best = likely.reduce((most, { score }) => Math.max(most, score), 0);
    const rivals = likely.filter(({ score }) => score > best - CLEAR_LEAD).map(({ run }) => run);
    const [chosen, rival] =
      rivals.length > 1 ? rivals.filter((run) => this.#matchOf(run).start === offset) : rivals;
    return rival ? undefined : chosen;
  }

  #neighbourLikeness({ start, end }: Span, { before, after }: Quote): [number, number] {
    const part = this.#partAt(start);
    const [first = 0, last = 0] = [this.#ends[part - 1], this.#ends[part]];
    // Words at the edge of a part have one neighbour. The same edge counts for the other, if that part still holds the first.
    const edge = (isAtEdge: boolean, grip: string): number =>
      isAtEdge && grip && this.#letters.slice(first, last).includes(grip) ? SAME_NEIGHBOUR : 0;
    return [
      before
        ? likeness(before, this.#letters.slice(Math.max(0, start - before.length), start))
        : edge(start === first, after.slice(0, GRIP)),
      after
        ? likeness(after, this.#letters.slice(end, end + after.length))
        : edge(end === last, before.slice(-GRIP)),
    ];
  }

  /** What now stands between the two neighbours, if it is nearly what she marked. */
  #corrected({ before, words, after }: Quote): Span | undefined {
    if (!before || !after) return undefined;
    const [run, rival] = this.#runsOf(before.slice(-GRIP)).flatMap(({ end: start }) => {
      const near = this.#letters.slice(start, start + 2 * words.length + GRIP);
      const length = near.indexOf(after.slice(0, GRIP), words.length / 2);
      const isAlike = length > 0 && likeness(words, near.slice(0, length)) >= SAME_PASSAGE;
      return isAlike ? [{ start, end: start + length }] : [];
    });
    return rival ? undefined : run;
  }

  #isWholeWords(run: Span): boolean {
    const { part, start, end } = this.#matchOf(run);
    const text = this.texts[part] ?? '';
    return !cutsWord(text, start) && !cutsWord(text, end);
  }

  #partAt(letter: number): number {
    return firstIndex(this.#ends.length, (part) => (this.#ends[part] ?? 0) > letter);
  }

  /** A run that goes on in the next part ends with this one. */
  #matchOf({ start, end }: Span): Match {
    const part = this.#partAt(start);
    const sources = this.#sources.get(part) ?? sourcesOf(this.texts[part] ?? '');
    this.#sources.set(part, sources);
    const first = this.#ends[part - 1] ?? 0;
    const last = sources[end - 1 - first] ?? sources.at(-1);
    return { part, start: sources[start - first]?.start ?? 0, end: last?.end ?? 0 };
  }
}

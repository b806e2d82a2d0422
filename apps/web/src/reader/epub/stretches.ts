import { firstIndex, type Span } from '../text/text-map.ts';
import type { ChapterFrame } from './chapter-frame.ts';

/** In units of a chapter's text. A stretch ends at a heading once it is long enough, and else at the longest. */
const DIVIDED_FROM = 200_000;
const LONG_ENOUGH = 40_000;
const LONGEST = 100_000;
const LARGEST_BLOCK = 20_000;

/**
 * Divides a very long chapter between its blocks, and lets the browser lay out one stretch at a time.
 * Each measurement in columns costs time in proportion to their number, and so would each turn.
 */
export class Stretches {
  readonly #frame: ChapterFrame;
  readonly #starts = [0];
  readonly #blocks: { element: Element; first: number; last: number }[] = [];
  #current = 0;

  constructor(frame: ChapterFrame) {
    this.#frame = frame;
    const { body, styles } = frame.content;
    // A counter passes over what is not laid out, and would number things wrongly.
    const counts = styles.some(({ css }) => css.includes('counter-increment'));
    if (frame.map.text.length > DIVIDED_FROM && !counts && holdsOnlyBlocks(body)) this.#divide(body);
    this.show(0);
  }

  get count(): number {
    return this.#starts.length;
  }

  get current(): number {
    return this.#current;
  }

  get span(): Span {
    const { length } = this.#frame.map.text;
    return { start: this.#starts[this.#current] ?? 0, end: this.#starts[this.#current + 1] ?? length };
  }

  at(offset: number): number {
    return firstIndex(this.count - 1, (index) => (this.#starts[index + 1] ?? 0) > offset);
  }

  show(stretch: number): void {
    this.#current = stretch;
    for (const { element, first, last } of this.#blocks)
      element.toggleAttribute('data-rf-away', stretch < first || stretch > last);
  }

  #divide(parent: Element): void {
    let number = Number(parent.getAttribute('start') ?? 1);
    for (const element of parent.children) {
      const offset = this.#frame.map.offsetOf(element);
      const length = offset - (this.#starts.at(-1) ?? 0);
      const isHeading = /^(?:h[1-6]|section|article)$/.test(element.localName);
      const startsOne = length > (isHeading ? LONG_ENOUGH : LONGEST) && element.textContent.trim() !== '';
      if (startsOne) this.#starts.push(offset);
      if (element.localName === 'li') {
        number = Number(element.getAttribute('value') ?? number);
        if (startsOne) element.setAttribute('value', String(number));
        number++;
      }
      const first = this.count - 1;
      if (holdsOnlyBlocks(element) && element.textContent.length > LARGEST_BLOCK) this.#divide(element);
      this.#blocks.push({ element, first, last: this.count - 1 });
    }
  }
}

function holdsOnlyBlocks({ localName, childNodes }: Element): boolean {
  const hasOwnText = [...childNodes].some(
    (node) => node.nodeType === Node.TEXT_NODE && node.nodeValue?.trim(),
  );
  return !hasOwnText && !/^(?:table|svg|math)$/.test(localName);
}

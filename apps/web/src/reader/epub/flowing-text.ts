import type { Chapter } from '@rainforest/ebook';
import type { Appearance } from '../renderer.ts';
import type { Size } from '../stage.ts';
import type { ChapterFrame } from './chapter-frame.ts';
import { bringIntoView, looseStyles } from './loosen.ts';
import { colorsAndType, type PageBox } from './page-styles.ts';
import { readingFontCss } from './reading-font.ts';
import { makeTextFollow } from './text-size.ts';

/** The lengths of line that read well, in ems. */
const SHORTEST_LINE = 24;
const LONGEST_LINE = 33;

/** Sets a chapter of flowing text in the reader's type, whether it is then paged or scrolled. */
export class FlowingText {
  readonly root: HTMLElement;
  readonly vertical: boolean;
  /** True if its script runs from right to left, in lines or in columns. */
  readonly leftward: boolean;
  readonly #frame: ChapterFrame;
  readonly #fonts: HTMLStyleElement;
  readonly #style: HTMLStyleElement;

  readonly #wishes: Pick<Chapter, 'spread' | 'centred'>;

  constructor(frame: ChapterFrame, wishes: Pick<Chapter, 'spread' | 'centred'> = {}) {
    this.#wishes = wishes;
    this.#frame = frame;
    this.root = frame.document.documentElement;
    this.#fonts = frame.addStyle();
    this.#style = frame.addStyle();
    frame.addStyle(looseStyles());

    // The root holds the columns, so it must run the way that the text does.
    const { writingMode, direction } = getComputedStyle(frame.document.body);
    this.vertical = writingMode.startsWith('vertical');
    this.root.style.setProperty('writing-mode', writingMode, 'important');
    this.root.style.setProperty('direction', this.vertical ? 'ltr' : direction, 'important');
    makeTextFollow(frame.document);
    this.leftward = this.vertical ? writingMode === 'vertical-rl' : direction === 'rtl';
  }

  /** The area of the stage that the text takes. */
  pageBox(stage: Size, { textSize: em, flow }: Appearance): PageBox {
    const { vertical } = this;
    if (vertical) {
      const gap = 16;
      const width = Math.min(stage.width - 40, 52 * em);
      const height = Math.min(stage.height, 40 * em + gap);
      return { width, height, columns: 1, gap, vertical, justifies: true };
    }
    const gap = stage.width < 600 ? 44 : 72;
    const fitsTwo = stage.width >= 2 * (SHORTEST_LINE * em + gap) && stage.width > stage.height;
    const { spread, centred } = this.#wishes;
    const columns = fitsTwo && flow === 'pages' && spread !== 'none' && !centred ? 2 : 1;
    const width = columns * Math.floor(Math.min(stage.width / columns, LONGEST_LINE * em + gap));
    const justifies = width / columns - gap >= SHORTEST_LINE * em;
    return { width, height: stage.height, columns, gap, vertical, justifies };
  }

  /** Whether anything changed. */
  async set(appearance: Appearance, layoutCss: string): Promise<boolean> {
    const css = `@layer rf-page { ${colorsAndType(appearance)}${layoutCss} }`;
    if (css === this.#style.textContent) return false;
    const fonts = await readingFontCss(appearance.font);
    if (fonts !== this.#fonts.textContent) this.#fonts.textContent = fonts;
    this.#style.textContent = css;
    return true;
  }

  /** Resolves once the text has stopped moving, with every word of it where it can be seen. */
  async bringIntoView(box: PageBox, paged: boolean): Promise<void> {
    const frame = this.#frame;
    frame.content.body.style.removeProperty('translate');
    await frame.settle();
    frame.shrunk = bringIntoView(frame.document, { ...box, leftward: this.leftward, paged });
  }

  /** Moves a single page of vertical text to the middle, if the book asks. Horizontal text is there already. */
  centre({ width }: PageBox): void {
    if (!this.#wishes.centred || !this.vertical) return;
    const { body } = this.#frame.content;
    const { left, right } = body.getBoundingClientRect();
    body.style.translate = `${(width - left - right) / 2}px`;
  }

  boxOfId(id: string): DOMRect | undefined {
    let element: Element | null = this.#frame.document.getElementById(id);
    // A hidden anchor has no box, so what follows it stands in.
    while (element?.getClientRects().length === 0)
      element = element.nextElementSibling ?? element.parentElement;
    return element?.getClientRects()[0];
  }
}

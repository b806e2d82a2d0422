import type { Appearance } from '../renderer.ts';
import type { Size } from '../stage.ts';
import type { ChapterFrame } from './chapter-frame.ts';
import { colorsAndType, type PageBox } from './page-styles.ts';
import { readingFontCss } from './reading-font.ts';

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

  constructor(frame: ChapterFrame) {
    this.#frame = frame;
    this.root = frame.document.documentElement;
    this.#fonts = frame.addStyle();
    this.#style = frame.addStyle();

    // The root holds the columns, so it must run the way that the text does.
    const { writingMode, direction } = getComputedStyle(frame.document.body);
    Object.assign(this.root.style, { writingMode, direction });
    this.vertical = writingMode.startsWith('vertical');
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
    const columns = fitsTwo && flow === 'pages' ? 2 : 1;
    const width = columns * Math.floor(Math.min(stage.width / columns, LONGEST_LINE * em + gap));
    const justifies = width / columns - gap >= SHORTEST_LINE * em;
    return { width, height: stage.height, columns, gap, vertical, justifies };
  }

  /** Resolves once the text has stopped moving. */
  async set(appearance: Appearance, box: PageBox, layoutCss: string): Promise<void> {
    const css = colorsAndType(appearance) + layoutCss;
    if (css === this.#style.textContent) return;
    const fonts = await readingFontCss(appearance.font);
    if (fonts !== this.#fonts.textContent) this.#fonts.textContent = fonts;
    this.#style.textContent = css;
    await this.#frame.settle();
    if (!this.vertical) shrinkToFit(this.#frame.document, box.width / box.columns - box.gap);
  }

  boxOfId(id: string): DOMRect | undefined {
    let element: Element | null = this.#frame.document.getElementById(id);
    // A hidden anchor has no box, so what follows it stands in.
    while (element?.getClientRects().length === 0)
      element = element.nextElementSibling ?? element.parentElement;
    return element?.getClientRects()[0];
  }
}

/** A table or formula cannot wrap, and one that is too wide would run into the next page. */
function shrinkToFit(chapter: Document, columnWidth: number): void {
  const blocks = [...chapter.querySelectorAll<HTMLElement>(':is(table, math):not(table *)')];
  for (const block of blocks) block.style.removeProperty('zoom');
  // Measuring all before changing any costs one layout, not one each.
  const widths = blocks.map((block) => block.scrollWidth);
  for (const [index, block] of blocks.entries()) {
    const width = widths[index] ?? 0;
    if (width > columnWidth + 1) block.style.setProperty('zoom', `${(100 * columnWidth) / width}%`);
  }
}

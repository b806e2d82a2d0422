import type { Appearance, Step } from '../renderer.ts';
import type { Size } from './chapter-content.ts';
import type { ChapterFrame } from './chapter-frame.ts';
import type { Layout, Spot } from './layout.ts';
import { colorsAndSize, columns, type PageBox } from './page-styles.ts';
import { TextMap } from './text-map.ts';

/** The lengths of line that read well, in ems. */
const SHORTEST_LINE = 24;
const LONGEST_LINE = 33;

/** Pages a chapter by setting it in columns and sliding them behind the frame. */
export class FlowingLayout implements Layout {
  readonly frames: [ChapterFrame];
  readonly leftward: boolean;
  page = 0;
  pageCount = 1;
  offset = 0;
  readonly #root: HTMLElement;
  readonly #style: HTMLStyleElement;
  readonly #text: TextMap;
  readonly #vertical: boolean;
  /** From one page to the next, in pixels. Negative where columns run leftward. */
  #stride = 1;

  constructor(frame: ChapterFrame) {
    this.frames = [frame];
    this.#root = frame.document.documentElement;
    this.#style = frame.addStyle();
    this.#text = new TextMap(frame.document);

    // The root holds the columns, so it must run the way that the text does.
    const { writingMode, direction } = getComputedStyle(frame.document.body);
    Object.assign(this.#root.style, { writingMode, direction });
    this.#vertical = writingMode.startsWith('vertical');
    this.leftward = this.#vertical ? writingMode === 'vertical-rl' : direction === 'rtl';
  }

  async fit(stage: Size, appearance: Appearance): Promise<void> {
    const [frame] = this.frames;
    const box = pageBox(stage, appearance.textSize, this.#vertical);
    Object.assign(frame.element.style, {
      width: `${box.width}px`,
      height: `${box.height}px`,
      left: `${Math.floor((stage.width - box.width) / 2)}px`,
      top: `${Math.floor((stage.height - box.height) / 2)}px`,
    });
    const css = colorsAndSize(appearance) + columns(box);
    if (css === this.#style.textContent) return;
    this.#style.textContent = css;
    await frame.settle();
    if (!this.#vertical) shrinkToFit(frame.document, box.width / box.columns - box.gap);

    this.#stride = this.#vertical ? box.height : this.leftward ? -box.width : box.width;
    this.#slideTo(0);
    const extent = this.#vertical ? this.#root.scrollHeight : this.#root.scrollWidth;
    this.pageCount = Math.max(1, Math.ceil((extent - box.gap / 2) / Math.abs(this.#stride)));
    this.show({ offset: this.offset });
  }

  show(spot: Spot): void {
    if (spot !== 'end' && 'offset' in spot) {
      this.#slideTo(spot.offset === 0 ? 0 : this.#pageOfBox(this.#text.boxAt(spot.offset)));
      this.offset = spot.offset;
    } else {
      this.#openPage(spot === 'end' ? this.pageCount - 1 : this.pageOf(spot.id));
    }
  }

  turn(step: Step): boolean {
    const page = this.page + step;
    if (page < 0 || page >= this.pageCount) return false;
    this.#openPage(page);
    return true;
  }

  pageOf(id: string): number {
    let element: Element | null = this.frames[0].document.getElementById(id);
    // A hidden anchor has no box, so what follows it stands in.
    while (element?.getClientRects().length === 0)
      element = element.nextElementSibling ?? element.parentElement;
    return element ? this.#pageOfBox(element.getClientRects()[0]) : 0;
  }

  #openPage(page: number): void {
    this.#slideTo(page);
    this.offset = page === 0 ? 0 : this.#text.firstOffset((box) => this.#pageOfBox(box) >= page);
  }

  #pageOfBox(box: DOMRect | undefined): number {
    if (!box) return this.pageCount - 1;
    const length = Math.abs(this.#stride);
    const start = this.#vertical ? box.top : this.leftward ? length - box.right : box.left;
    return Math.max(0, Math.min(this.pageCount - 1, this.page + Math.floor((start + 1) / length)));
  }

  #slideTo(page: number): void {
    this.page = page;
    const distance = `${-page * this.#stride}px`;
    this.#root.style.translate = this.#vertical ? `0 ${distance}` : distance;
    // The browser's own search may have scrolled the frame.
    this.#root.scrollTo(0, 0);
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

function pageBox(stage: Size, em: number, vertical: boolean): PageBox {
  if (vertical) {
    const gap = 16;
    const width = Math.min(stage.width - 40, 52 * em);
    return {
      width,
      height: Math.min(stage.height, 40 * em + gap),
      columns: 1,
      gap,
      vertical,
      justifies: true,
    };
  }
  const gap = stage.width < 600 ? 44 : 72;
  const columns = stage.width >= 2 * (SHORTEST_LINE * em + gap) && stage.width > stage.height ? 2 : 1;
  const width = columns * Math.floor(Math.min(stage.width / columns, LONGEST_LINE * em + gap));
  const justifies = width / columns - gap >= SHORTEST_LINE * em;
  return { width, height: stage.height, columns, gap, vertical, justifies };
}

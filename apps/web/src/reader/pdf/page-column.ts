import type { Appearance } from '../renderer.ts';
import { clamp, SCROLL_BAR, type Box, type Size, type Stage } from '../stage.ts';
import { firstIndex } from '../text/text-map.ts';
import type { Anchor } from './pdf-index.ts';

/** In pixels. */
const GAP = 8;
const WIDEST_UNZOOMED = 880;

/** The width that a page of this aspect is drawn at. Turned, a page fits the stage; scrolled, its width does. */
export function pageWidth(stage: Size, { flow, zoom }: Appearance, aspect: number): number {
  const room = stage.width - 2 * (stage.width < 600 ? GAP : SCROLL_BAR);
  const limit = flow === 'scroll' ? WIDEST_UNZOOMED : (stage.height - 2 * GAP) / aspect;
  return Math.max(1, Math.floor(zoom * Math.min(room, limit)));
}

/** Where a run of pages lies on the stage, one below another: all of a book's, or one at a time. */
export class PageColumn {
  readonly size: Size;
  readonly first: number;
  readonly last: number;
  readonly #boxes: Box[];
  readonly #screen: number;

  constructor(stage: Stage, first: number, width: number, aspects: number[]) {
    this.first = first;
    this.last = first + aspects.length - 1;
    this.#screen = stage.size.height;
    const height = aspects.reduce((sum, aspect) => sum + Math.floor(aspect * width) + GAP, GAP);
    this.size = { width: width + 2 * GAP, height };
    const left = Math.max(GAP, Math.floor((stage.size.width - width) / 2));
    let next = GAP + Math.max(0, Math.floor((this.#screen - height) / 2));
    this.#boxes = aspects.map((aspect) => {
      const box = { left, top: next, width, height: Math.floor(aspect * width) };
      next += box.height + GAP;
      return box;
    });
  }

  /** As far as the stage can scroll. */
  get furthest(): number {
    return Math.max(0, this.size.height - this.#screen);
  }

  boxOf(page: number): Box | undefined {
    return this.#boxes[page - this.first];
  }

  /** The gap above a page counts as part of it. */
  anchorAt(y: number): Anchor {
    const boxes = this.#boxes;
    const index = firstIndex(boxes.length - 1, (each) => (boxes[each + 1]?.top ?? 0) - GAP > y + 1);
    const { top, height } = boxes[index] ?? { top: 0, height: 1 };
    return { page: this.first + index, fraction: clamp((y - top + GAP) / (height + GAP), 0, 1) };
  }

  /** Where to scroll to, to have an anchor at the top. */
  scrollFor({ page, fraction }: Anchor): number {
    const { top, height } = this.boxOf(page) ?? { top: 0, height: 0 };
    return clamp(top - GAP + fraction * (height + GAP), 0, this.furthest);
  }

  pagesInView(y: number): number[] {
    const [first, last] = [this.anchorAt(y).page, this.anchorAt(y + this.#screen).page];
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  }

  /** The page that she would say she is on. */
  pageAt(y: number): number {
    if (y > 0 && y > this.furthest - 2) return this.last;
    const { page, fraction } = this.anchorAt(y);
    const showing = (1 - fraction) * (this.boxOf(page)?.height ?? 0);
    return fraction > 0.5 && showing < this.#screen / 4 ? Math.min(page + 1, this.last) : page;
  }
}

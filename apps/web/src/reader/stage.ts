export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** In pixels from the stage's corner, so it holds while the stage scrolls. */
export interface Box extends Size {
  left: number;
  top: number;
}

export type Scrolls = 'none' | 'x' | 'y' | 'both';

/** Room for a scroll bar, where the system gives it any. */
export const SCROLL_BAR = 16;
/** The share of the stage that a turn scrolls by, which leaves the last lines in view. */
export const SCREENFUL = 0.9;

/**
 * Where a renderer puts pages. It scrolls what overflows it, rather than a book's frame doing so,
 * because Safari calls no listener inside a frame without scripts.
 */
export class Stage {
  readonly element: HTMLElement;
  readonly #viewport: HTMLElement;
  #known: Point = { x: 0, y: 0 };

  /** `element` is empty and positioned, and fills `viewport`. */
  constructor(element: HTMLElement, viewport: HTMLElement) {
    this.element = element;
    this.#viewport = viewport;
  }

  /** With any scroll bars, so that their coming and going changes no layout. */
  get size(): Size {
    return { width: this.#viewport.offsetWidth, height: this.#viewport.offsetHeight };
  }

  get scroll(): Point {
    return { x: this.#viewport.scrollLeft, y: this.#viewport.scrollTop };
  }

  get inView(): Box {
    return { left: this.scroll.x, top: this.scroll.y, ...this.size };
  }

  /** What is in view, and what a little scrolling would bring into it. */
  get nearView(): Box {
    const { left, top, width, height } = this.inView;
    return { left: left - width, top: top - height, width: 3 * width, height: 3 * height };
  }

  scrollTo({ x, y }: Point): void {
    this.#viewport.scrollTo(x, y);
    this.#known = this.scroll;
  }

  /** Whether the reader herself has scrolled since this was last asked. */
  wasScrolled(): boolean {
    const [before, now] = [this.#known, this.scroll];
    this.#known = now;
    return Math.hypot(now.x - before.x, now.y - before.y) >= 1;
  }

  /** From the window's coordinates. */
  boxOf({ left, top, width, height }: Box): Box {
    const corner = this.element.getBoundingClientRect();
    return { left: left - corner.left, top: top - corner.top, width, height };
  }

  /** Which ways something of this size has to scroll. */
  scrollsFor({ width, height }: Size): Scrolls {
    if (width > this.size.width) return 'both';
    return height > this.size.height ? 'y' : 'none';
  }
}

export function overlaps(a: Box, b: Box): boolean {
  const shares = (side: 'left' | 'top', length: keyof Size): boolean =>
    a[side] + a[length] > b[side] + 1 && b[side] + b[length] > a[side] + 1;
  return shares('left', 'width') && shares('top', 'height');
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

import type { Chapter } from '@rainforest/ebook';
import type { Spot } from '../places.ts';
import type { Appearance, Step } from '../renderer.ts';
import { SCREENFUL, type Scrolls, type Size, type Stage } from '../stage.ts';
import type { Span } from '../text/text-map.ts';
import type { ChapterFrame } from './chapter-frame.ts';
import type { Layout, Part } from './layout.ts';

/** For a page that states no size and holds no picture. */
const ASSUMED_SIZE = { width: 768, height: 1024 };
const MARGIN = 8;
/** A page this many times higher than it is wide is a strip, as in a web comic, and is read by scrolling. */
const STRIP_ASPECT = 3;

/** Scales one fixed page, or two side by side, to fit the stage. Zoomed in, they scroll. */
export class FixedLayout implements Layout {
  readonly parts: Part[];
  readonly kept: Layout['kept'];
  readonly reached: Layout['reached'];
  /** From left to right. */
  readonly #frames: ChapterFrame[];
  readonly #stage: Stage;
  #size: Size = { width: 0, height: 0 };

  constructor(stage: Stage, asked: Part, facing: Part | undefined, direction: 'ltr' | 'rtl') {
    this.parts = (facing ? [asked, facing] : [asked]).sort((a, b) => a.part - b.part);
    this.kept = { part: asked.part, offset: 0 };
    this.reached = { part: Math.max(asked.part, facing?.part ?? 0), share: 1 };
    this.#stage = stage;
    this.#frames = this.parts.map(({ frame }) => frame);
    if (direction === 'rtl') this.#frames.reverse();
  }

  get scrolls(): Scrolls {
    return this.#stage.scrollsFor(this.#size);
  }

  get atStart(): boolean {
    return this.#stage.scroll.y < 1;
  }

  get atEnd(): boolean {
    return this.#stage.scroll.y + this.#stage.size.height > this.#size.height - 2;
  }

  async fit({ zoom }: Appearance): Promise<void> {
    await Promise.all(this.#frames.map((frame) => frame.settle()));
    const stage = this.#stage.size;
    const pages = this.#frames.map((frame) => ({ frame, ...pageSize(frame) }));
    const aspect = pages.reduce((sum, page) => sum + page.width / page.height, 0);
    const tallest = Math.max(stage.height - MARGIN, ...pages.filter(isStrip).map((page) => page.height));
    const height = zoom * Math.min(tallest, (stage.width - 2 * MARGIN) / aspect);
    this.#size = { width: height * aspect, height };
    let left = Math.max(0, (stage.width - height * aspect) / 2);
    for (const { frame, ...size } of pages) {
      const scale = height / size.height;
      frame.moveTo({ ...size, left, top: Math.max(0, (stage.height - height) / 2) });
      frame.element.style.scale = String(scale);
      frame.element.dataset.fixed = '';
      left += size.width * scale;
    }
  }

  show(spot: Spot): void {
    const { width, height } = this.#stage.size;
    this.#stage.scrollTo({
      x: (this.#size.width - width) / 2,
      y: 'fraction' in spot ? spot.fraction * (this.#size.height - height) : 0,
    });
  }

  turn(step: Step): boolean {
    if (step > 0 ? this.atEnd : this.atStart) return false;
    const { x, y } = this.#stage.scroll;
    this.#stage.scrollTo({ x, y: y + step * SCREENFUL * this.#stage.size.height });
    return true;
  }

  hasReached(): boolean {
    return true;
  }

  shows(asked: number): boolean {
    return this.parts.some(({ part }) => part === asked);
  }

  spanInView({ frame }: Part): Span {
    return { start: 0, end: frame.map.text.length };
  }
}

export function pageSize({ content, document }: ChapterFrame): Size {
  const [picture] = document.images;
  const pictureSize = picture?.naturalWidth
    ? { width: picture.naturalWidth, height: picture.naturalHeight }
    : undefined;
  return content.size ?? pictureSize ?? ASSUMED_SIZE;
}

function isStrip({ width, height }: Size): boolean {
  return height > STRIP_ASPECT * width;
}

/** A page that is wider than it is high is a spread by itself. */
export function standsAlone(page: Size): boolean {
  return page.width > page.height || isStrip(page);
}

/** For each fixed page that faces another, that page's index. As in print, an opening page stands alone. */
export function facingPages(
  chapters: Chapter[],
  direction: 'ltr' | 'rtl',
  alone: Set<number>,
): Map<number, number> {
  const [leading, trailing] = direction === 'ltr' ? ['left', 'right'] : ['right', 'left'];
  const facing = new Map<number, number>();
  let previous: string | undefined = leading;
  for (const [index, { fixed, linear, side: given, spread }] of chapters.entries()) {
    const stated = alone.has(index) || spread === 'none' ? 'center' : given;
    const side: string | undefined =
      fixed && linear ? (stated ?? (previous === leading ? trailing : leading)) : undefined;
    if (index > 0 && previous === leading && side === trailing)
      facing.set(index, index - 1).set(index - 1, index);
    previous = side;
  }
  return facing;
}

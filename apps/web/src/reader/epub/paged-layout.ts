import type { Spot } from '../places.ts';
import type { Appearance, Step } from '../renderer.ts';
import { clamp, type Stage } from '../stage.ts';
import type { Span } from '../text/text-map.ts';
import type { ChapterFrame } from './chapter-frame.ts';
import type { FlowingText } from './flowing-text.ts';
import type { Layout } from './layout.ts';
import { columns } from './page-styles.ts';

/** Pages a chapter by setting it in columns and sliding them behind the frame. */
export class PagedLayout implements Layout {
  readonly frames: [ChapterFrame];
  readonly scrolls = 'none';
  offset = 0;
  readonly #stage: Stage;
  readonly #text: FlowingText;
  #page = 0;
  #pageCount = 1;
  /** From one page to the next, in pixels. Negative where columns run leftward. */
  #stride = 1;

  constructor(stage: Stage, frame: ChapterFrame, text: FlowingText) {
    this.frames = [frame];
    this.#stage = stage;
    this.#text = text;
  }

  get progress(): number {
    return (this.#page + 1) / this.#pageCount;
  }

  get atStart(): boolean {
    return this.#page === 0;
  }

  get atEnd(): boolean {
    return this.#page === this.#pageCount - 1;
  }

  async fit(appearance: Appearance): Promise<void> {
    const { root, vertical, leftward } = this.#text;
    const { size } = this.#stage;
    const box = this.#text.pageBox(size, appearance);
    this.frames[0].moveTo({
      ...box,
      left: Math.floor((size.width - box.width) / 2),
      top: Math.floor((size.height - box.height) / 2),
    });
    await this.#text.set(appearance, box, columns(box));

    this.#stride = vertical ? box.height : leftward ? -box.width : box.width;
    this.#slideTo(0);
    const extent = vertical ? root.scrollHeight : root.scrollWidth;
    this.#pageCount = Math.max(1, Math.ceil((extent - box.gap / 2) / Math.abs(this.#stride)));
  }

  show(spot: Spot): void {
    this.#stage.scrollTo({ x: 0, y: 0 });
    if ('offset' in spot) {
      this.#slideTo(this.#pageOfOffset(spot.offset));
      this.offset = spot.offset;
    } else if ('id' in spot) {
      this.#openPage(this.#pageOfId(spot.id));
    } else {
      this.#openPage(clamp(Math.ceil(spot.fraction * this.#pageCount) - 1, 0, this.#pageCount - 1));
    }
  }

  turn(step: Step): boolean {
    if (step > 0 ? this.atEnd : this.atStart) return false;
    this.#openPage(this.#page + step);
    return true;
  }

  hasReached(id: string): boolean {
    return this.#pageOfId(id) <= this.#page;
  }

  shows(offset: number): boolean {
    return offset === this.offset || this.#pageOfOffset(offset) === this.#page;
  }

  spanInView(): Span {
    return { start: this.#startOf(this.#page), end: this.#startOf(this.#page + 1) };
  }

  #openPage(page: number): void {
    this.#slideTo(page);
    this.offset = this.#startOf(page);
  }

  #startOf(page: number): number {
    return page === 0 ? 0 : this.frames[0].map.firstOffset((box) => this.#pageOfBox(box) >= page);
  }

  #pageOfId(id: string): number {
    const box = this.#text.boxOfId(id);
    return box ? this.#pageOfBox(box) : 0;
  }

  #pageOfOffset(offset: number): number {
    if (offset === 0) return 0;
    const box = this.frames[0].map.boxAt(offset);
    return box ? this.#pageOfBox(box) : this.#pageCount - 1;
  }

  #pageOfBox(box: DOMRect): number {
    const { vertical, leftward } = this.#text;
    const length = Math.abs(this.#stride);
    const start = vertical ? box.top : leftward ? length - box.right : box.left;
    return clamp(this.#page + Math.floor((start + 1) / length), 0, this.#pageCount - 1);
  }

  #slideTo(page: number): void {
    const { root, vertical } = this.#text;
    this.#page = page;
    const distance = `${-page * this.#stride}px`;
    root.style.translate = vertical ? `0 ${distance}` : distance;
    // The browser's own search may have scrolled the frame.
    root.scrollTo(0, 0);
  }
}

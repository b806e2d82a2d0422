import type { Spot } from '../places.ts';
import type { Appearance, Step } from '../renderer.ts';
import { clamp, type Stage } from '../stage.ts';
import type { Span, TextMap } from '../text/text-map.ts';
import type { FlowingText } from './flowing-text.ts';
import type { Layout, Part } from './layout.ts';
import { columns, type PageBox } from './page-styles.ts';
import { Stretches } from './stretches.ts';

/** Pages a chapter by setting it in columns and sliding them behind the frame. */
export class PagedLayout implements Layout {
  readonly parts: [Part];
  readonly scrolls = 'none';
  readonly #stage: Stage;
  readonly #text: FlowingText;
  readonly #map: TextMap;
  readonly #stretches: Stretches;
  readonly #pageOfIds = new Map<string, number>();
  #box: PageBox | undefined;
  /** Whether the stretch has been measured since it, or the type, last changed. */
  #isPaged = false;
  #offset = 0;
  /** Within the stretch. */
  #page = 0;
  #pageCount = 1;
  /** From one page to the next, in pixels. Negative where columns run leftward. */
  #stride = 1;

  constructor(stage: Stage, part: Part, text: FlowingText) {
    this.parts = [part];
    this.#stage = stage;
    this.#text = text;
    this.#map = part.frame.map;
    this.#stretches = new Stretches(part.frame);
  }

  get kept(): Layout['kept'] {
    return { part: this.parts[0].part, offset: this.#offset };
  }

  get reached(): Layout['reached'] {
    const { start, end } = this.#stretches.span;
    const share = (this.#page + 1) / this.#pageCount;
    const isWhole = this.#stretches.count === 1;
    return {
      part: this.parts[0].part,
      share: isWhole ? share : (start + share * (end - start)) / this.#map.text.length,
    };
  }

  get atStart(): boolean {
    return this.#page === 0 && this.#stretches.current === 0;
  }

  get atEnd(): boolean {
    return this.#page === this.#pageCount - 1 && this.#stretches.current === this.#stretches.count - 1;
  }

  async fit(appearance: Appearance): Promise<void> {
    const { vertical, leftward } = this.#text;
    const { size } = this.#stage;
    const box = (this.#box = this.#text.pageBox(size, appearance));
    this.parts[0].frame.moveTo({
      ...box,
      left: Math.floor((size.width - box.width) / 2),
      top: Math.floor((size.height - box.height) / 2),
    });
    this.#stride = vertical ? box.height : leftward ? -box.width : box.width;
    if (await this.#text.set(appearance, columns(box))) this.#isPaged = false;
  }

  async show(spot: Spot): Promise<void> {
    this.#stage.scrollTo({ x: 0, y: 0 });
    const { text, offsetOfId } = this.#map;
    if ('offset' in spot) {
      await this.#enter(this.#stretches.at(spot.offset));
      this.#slideTo(this.#pageOfOffset(spot.offset));
      this.#offset = spot.offset;
    } else if ('id' in spot) {
      await this.#enter(this.#stretches.at(offsetOfId.get(spot.id) ?? 0));
      this.#openPage(this.#pageOfId(spot.id));
    } else {
      await this.#enter(this.#stretches.at(spot.fraction * text.length));
      const { start, end } = this.#stretches.span;
      const share = end > start ? (spot.fraction * text.length - start) / (end - start) : spot.fraction;
      this.#openPage(clamp(Math.ceil(share * this.#pageCount) - 1, 0, this.#pageCount - 1));
    }
  }

  async turn(step: Step): Promise<boolean> {
    if (step > 0 ? this.atEnd : this.atStart) return false;
    const page = this.#page + step;
    if (page >= 0 && page < this.#pageCount) {
      this.#openPage(page);
    } else {
      await this.#enter(this.#stretches.current + step);
      this.#openPage(step > 0 ? 0 : this.#pageCount - 1);
    }
    return true;
  }

  hasReached(id: string): boolean {
    const { current } = this.#stretches;
    const stretch = this.#stretches.at(this.#map.offsetOfId.get(id) ?? 0);
    return stretch === current ? this.#pageOfId(id) <= this.#page : stretch < current;
  }

  shows(part: number, offset: number): boolean {
    if (part !== this.parts[0].part || this.#stretches.at(offset) !== this.#stretches.current) return false;
    return offset === this.#offset || this.#pageOfOffset(offset) === this.#page;
  }

  spanInView(): Span {
    return { start: this.#startOf(this.#page), end: this.#startOf(this.#page + 1) };
  }

  async #enter(stretch: number): Promise<void> {
    const box = this.#box;
    if (!box || (this.#isPaged && stretch === this.#stretches.current)) return;
    this.#stretches.show(stretch);
    this.#slideTo(0);
    await this.#text.bringIntoView(box, true);
    const { root, vertical } = this.#text;
    const extent = vertical ? root.scrollHeight : root.scrollWidth;
    this.#pageCount = Math.max(1, Math.ceil((extent - box.gap / 2) / Math.abs(this.#stride)));
    if (this.#pageCount === 1) this.#text.centre(box);
    this.#pageOfIds.clear();
    this.#isPaged = true;
  }

  #openPage(page: number): void {
    this.#slideTo(page);
    this.#offset = this.#startOf(page);
  }

  #startOf(page: number): number {
    const { span } = this.#stretches;
    return page === 0 ? span.start : this.#map.firstOffset((box) => this.#pageOfBox(box) >= page, span);
  }

  #pageOfId(id: string): number {
    const known = this.#pageOfIds.get(id);
    if (known !== undefined) return known;
    const box = this.#text.boxOfId(id);
    const page = box ? this.#pageOfBox(box) : 0;
    this.#pageOfIds.set(id, page);
    return page;
  }

  #pageOfOffset(offset: number): number {
    const { start, end } = this.#stretches.span;
    if (offset === start) return 0;
    const box = this.#map.boxAt(offset, end);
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
    root.style.setProperty('translate', vertical ? `0 ${distance}` : distance, 'important');
    // The browser's own search may have scrolled the frame.
    root.scrollTo(0, 0);
  }
}

import type { Spot } from '../places.ts';
import type { Appearance, Step } from '../renderer.ts';
import { clamp, SCREENFUL, SCROLL_BAR, type Scrolls, type Stage } from '../stage.ts';
import type { Span } from '../text/text-map.ts';
import type { ChapterFrame } from './chapter-frame.ts';
import type { FlowingText } from './flowing-text.ts';
import type { Layout } from './layout.ts';
import { strip } from './page-styles.ts';

/** In pixels: what is left before a spot that is scrolled to. */
const HEADROOM = 8;

/** Sets a chapter as one long strip, in a frame as long as itself. Vertical text scrolls sideways. */
export class ScrollingLayout implements Layout {
  readonly frames: [ChapterFrame];
  readonly scrolls: Scrolls;
  offset = 0;
  readonly #stage: Stage;
  readonly #text: FlowingText;
  /** Of the strip and of the stage, in the direction of reading. */
  #length = 1;
  #screen = 1;

  constructor(stage: Stage, frame: ChapterFrame, text: FlowingText) {
    this.frames = [frame];
    this.scrolls = text.vertical ? 'x' : 'y';
    this.#stage = stage;
    this.#text = text;
  }

  get progress(): number {
    return this.atEnd ? 1 : (this.#position + this.#screen) / this.#length;
  }

  get atStart(): boolean {
    return this.#position < 1;
  }

  get atEnd(): boolean {
    return this.#position > this.#furthest - 2;
  }

  async fit(appearance: Appearance): Promise<void> {
    const { root, vertical } = this.#text;
    const { width, height } = this.#stage.size;
    const box = this.#text.pageBox({ width, height: height - SCROLL_BAR }, appearance);
    const corner = vertical
      ? { left: 0, top: Math.floor((height - SCROLL_BAR - box.height) / 2) }
      : { left: Math.floor((width - box.width) / 2), top: 0 };
    await this.#text.set(appearance, box, strip(box));

    const side = vertical ? 'width' : 'height';
    this.#screen = vertical ? width : height;
    // A frame's content is never measured shorter than the frame.
    this.frames[0].moveTo({ ...box, ...corner, [side]: this.#screen });
    this.#length = Math.max(this.#screen, vertical ? root.scrollWidth : root.scrollHeight);
    this.frames[0].moveTo({ ...box, ...corner, [side]: this.#length });
  }

  show(spot: Spot): void {
    if ('offset' in spot) {
      const room = spot.end === undefined ? HEADROOM : this.#screen / 3;
      this.#scrollTo(this.#distanceOfOffset(spot.offset) - room);
      this.offset = spot.offset;
    } else {
      this.#scrollTo(
        'id' in spot ? this.#distanceOfId(spot.id) - HEADROOM : spot.fraction * this.#length - this.#screen,
      );
      this.follow();
    }
  }

  turn(step: Step): boolean {
    if (step > 0 ? this.atEnd : this.atStart) return false;
    this.#scrollTo(this.#position + step * SCREENFUL * this.#screen);
    this.follow();
    return true;
  }

  follow(): void {
    this.offset = this.atStart ? 0 : this.#firstOffsetPast(this.#position);
  }

  hasReached(id: string): boolean {
    return this.#distanceOfId(id) < this.#position + this.#screen * (this.atEnd ? 1 : 0.5);
  }

  shows(offset: number): boolean {
    const distance = this.#distanceOfOffset(offset) - this.#position;
    return offset === this.offset || (distance >= 0 && distance < this.#screen);
  }

  spanInView(): Span {
    return {
      start: this.#firstOffsetPast(this.#position),
      end: this.#firstOffsetPast(this.#position + this.#screen),
    };
  }

  get #furthest(): number {
    return this.#length - this.#screen;
  }

  /** How much of the strip has scrolled out of view. */
  get #position(): number {
    const { x, y } = this.#stage.scroll;
    if (!this.#text.vertical) return y;
    return this.#text.leftward ? this.#furthest - x : x;
  }

  #scrollTo(wanted: number): void {
    const { vertical, leftward } = this.#text;
    const position = clamp(wanted, 0, this.#furthest);
    this.#stage.scrollTo(
      vertical ? { x: leftward ? this.#furthest - position : position, y: 0 } : { x: 0, y: position },
    );
  }

  #firstOffsetPast(distance: number): number {
    const middleOf = (box: DOMRect): number =>
      this.#distanceOf(box) + (this.#text.vertical ? box.width : box.height) / 2;
    return this.frames[0].map.firstOffset((box) => middleOf(box) >= distance);
  }

  #distanceOfId(id: string): number {
    const box = this.#text.boxOfId(id);
    return box ? this.#distanceOf(box) : 0;
  }

  #distanceOfOffset(offset: number): number {
    if (offset === 0) return 0;
    const box = this.frames[0].map.boxAt(offset);
    return box ? this.#distanceOf(box) : this.#length;
  }

  #distanceOf(box: DOMRect): number {
    if (!this.#text.vertical) return box.top;
    return this.#text.leftward ? this.#length - box.right : box.left;
  }
}

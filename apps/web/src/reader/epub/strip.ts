import type { Spot } from '../places.ts';
import type { Appearance } from '../renderer.ts';
import { SCROLL_BAR, type Box, type Size } from '../stage.ts';
import type { FlowingText } from './flowing-text.ts';
import type { Part } from './layout.ts';
import { strip } from './page-styles.ts';

/** A chapter as one long column, in a frame as long as itself. Distances are in pixels, in the direction of reading. */
export class Strip {
  readonly part: Part;
  readonly text: FlowingText;
  /** From the start of the first strip on the stage. */
  start = 0;
  /** At least a screen, so that any chapter's start can be scrolled to the top. */
  length = 1;
  #box: Box = { left: 0, top: 0, width: 0, height: 0 };

  constructor(part: Part, text: FlowingText) {
    this.part = part;
    this.text = text;
    // Lines that run the other way would grow as long as the frame, and the frame with them.
    const crosswise = [...text.root.querySelectorAll('body :not(svg *)')].filter(
      (element) => getComputedStyle(element).writingMode.startsWith('vertical') !== text.vertical,
    );
    for (const element of crosswise) element.setAttribute('data-rf-crosswise', '');
  }

  get end(): number {
    return this.start + this.length;
  }

  async fit({ width, height }: Size, appearance: Appearance): Promise<void> {
    const { root, vertical } = this.text;
    const page = this.text.pageBox({ width, height: height - SCROLL_BAR }, appearance);
    const screen = vertical
      ? { left: 0, top: Math.floor((height - SCROLL_BAR - page.height) / 2), width, height: page.height }
      : { left: Math.floor((width - page.width) / 2), top: 0, width: page.width, height };
    await this.text.set(appearance, strip(page));
    // A frame's content is never measured shorter than the frame.
    this.part.frame.moveTo(screen);
    await this.text.bringIntoView(page, false);
    this.length = vertical ? Math.max(width, root.scrollWidth) : Math.max(height, root.scrollHeight);
    this.#box = { ...screen, [vertical ? 'width' : 'height']: this.length };
  }

  /** `total` is the length of all the strips on the stage. */
  moveTo(start: number, total: number): void {
    const { vertical, leftward } = this.text;
    this.start = start;
    const corner = vertical ? { left: leftward ? total - this.end : start } : { top: start };
    this.part.frame.moveTo({ ...this.#box, ...corner });
  }

  distanceOf(spot: Spot): number {
    if ('fraction' in spot) return this.start + spot.fraction * this.length;
    if ('offset' in spot && spot.offset === 0) return this.start;
    const box = 'id' in spot ? this.text.boxOfId(spot.id) : this.part.frame.map.boxAt(spot.offset);
    return box ? this.#distanceOfBox(box) : 'id' in spot ? this.start : this.end - 1;
  }

  firstOffsetPast(distance: number): number {
    const { map } = this.part.frame;
    if (distance < this.start + 1) return 0;
    if (distance >= this.end) return map.text.length;
    const middleOf = (box: DOMRect): number =>
      this.#distanceOfBox(box) + (this.text.vertical ? box.width : box.height) / 2;
    return map.firstOffset((box) => middleOf(box) >= distance);
  }

  #distanceOfBox(box: DOMRect): number {
    if (!this.text.vertical) return this.start + box.top;
    return this.text.leftward ? this.end - box.right : this.start + box.left;
  }
}

import type { Spot } from '../places.ts';
import type { Appearance, Step } from '../renderer.ts';
import { clamp, SCREENFUL, type Scrolls, type Stage } from '../stage.ts';
import type { Span } from '../text/text-map.ts';
import type { Layout, Part } from './layout.ts';
import type { Strip } from './strip.ts';

/** In pixels: what is left before a spot that is scrolled to. */
const HEADROOM = 8;
/** In screens from the one in view: a chapter this near is put on the stage, and one this far is taken off. */
const NEAR = 2;
const FAR = 5;

/** Opens the chapter before or after one, if it is flowing text. */
type Neighbor = (part: number, step: Step) => Promise<Strip | undefined>;

/** Scrolls through chapters that lie end to end. Vertical text scrolls sideways. */
export class ScrollingLayout implements Layout {
  readonly scrolls: Scrolls;
  readonly #stage: Stage;
  readonly #neighbor: Neighbor;
  #strips: Strip[];
  #kept: { strip: Strip; offset: number };
  /** The strips that nothing can follow, and those that nothing can precede. */
  readonly #ends = { [1]: new WeakSet<Strip>(), [-1]: new WeakSet<Strip>() };
  #appearance: Appearance | undefined;
  /** Of all the strips and of the stage, in the direction of reading. */
  #length = 1;
  #screen = 1;

  constructor(stage: Stage, strip: Strip, neighbor: Neighbor) {
    this.scrolls = strip.text.vertical ? 'x' : 'y';
    this.#stage = stage;
    this.#neighbor = neighbor;
    this.#strips = [strip];
    this.#kept = { strip, offset: 0 };
  }

  get parts(): Part[] {
    return this.#strips.map(({ part }) => part);
  }

  get kept(): Layout['kept'] {
    return { part: this.#kept.strip.part.part, offset: this.#kept.offset };
  }

  get reached(): Layout['reached'] {
    const { part, start, length } = this.#lastInView;
    const share = this.atEnd ? 1 : Math.min(1, (this.#position + this.#screen - start) / length);
    return { part: part.part, share };
  }

  get atStart(): boolean {
    return this.#position < 1;
  }

  get atEnd(): boolean {
    return this.#position > this.#furthest - 2;
  }

  async fit(appearance: Appearance): Promise<void> {
    const { size } = this.#stage;
    this.#appearance = appearance;
    this.#screen = this.scrolls === 'x' ? size.width : size.height;
    for (const strip of this.#strips) await strip.fit(size, appearance);
    this.#lineUp();
  }

  async show(spot: Spot): Promise<void> {
    const { strip } = this.#kept;
    const isPassage = 'offset' in spot && spot.end !== undefined;
    const room = 'fraction' in spot ? this.#screen : isPassage ? this.#screen / 3 : HEADROOM;
    const scroll = (): void => {
      this.#scrollTo(Math.max(strip.start, strip.distanceOf(spot) - room));
    };
    scroll();
    await this.#runOn();
    // With the next chapter after it, a spot near the end can come to the top.
    scroll();
    this.#kept = { strip, offset: 'offset' in spot ? spot.offset : strip.firstOffsetPast(this.#position) };
  }

  async turn(step: Step): Promise<boolean> {
    if (step > 0 ? this.atEnd : this.atStart) return false;
    this.#scrollTo(this.#position + step * SCREENFUL * this.#screen);
    await this.follow();
    return true;
  }

  async follow(): Promise<void> {
    await this.#runOn();
    const strip = this.#stripAt(this.#position + 1);
    this.#kept = { strip, offset: strip.firstOffsetPast(this.#position) };
    const [from, to] = [this.#position - FAR * this.#screen, this.#position + (FAR + 1) * this.#screen];
    const far = this.#strips.filter(({ start, end }) => end < from || start > to);
    if (far.length > 0) this.#change(this.#strips.filter((each) => !far.includes(each)));
    for (const { part } of far) part.close();
  }

  hasReached(id: string): boolean {
    return this.#lastInView.distanceOf({ id }) < this.#position + this.#screen * (this.atEnd ? 1 : 0.5);
  }

  shows(part: number, offset: number): boolean {
    const strip = this.#strips.find((each) => each.part.part === part);
    if (!strip) return false;
    const distance = strip.distanceOf({ offset }) - this.#position;
    return (
      (strip === this.#kept.strip && offset === this.#kept.offset) ||
      (distance >= 0 && distance < this.#screen)
    );
  }

  spanInView(part: Part): Span {
    const strip = this.#strips.find((each) => each.part === part);
    return {
      start: strip?.firstOffsetPast(this.#position) ?? 0,
      end: strip?.firstOffsetPast(this.#position + this.#screen) ?? 0,
    };
  }

  /** Puts the chapters that are near on the stage. One that fails to open is left to a turn, which reports why. */
  async #runOn(): Promise<void> {
    for (const step of [1, -1] as const) {
      while ((step > 0 ? this.#furthest - this.#position : this.#position) < NEAR * this.#screen) {
        const strip = await this.#beyond(step).catch(() => undefined);
        if (!strip) break;
        this.#change(step > 0 ? [...this.#strips, strip] : [strip, ...this.#strips]);
        if (this.#kept.strip.part.frame.isRevealed) strip.part.frame.reveal();
      }
    }
  }

  async #beyond(step: Step): Promise<Strip | undefined> {
    const edge = this.#strips.at(step > 0 ? -1 : 0);
    if (!edge || !this.#appearance || this.#ends[step].has(edge)) return undefined;
    const strip = await this.#neighbor(edge.part.part, step);
    const { vertical, leftward } = edge.text;
    if (strip?.text.vertical === vertical && (!vertical || strip.text.leftward === leftward)) {
      await strip.fit(this.#stage.size, this.#appearance);
      return strip;
    }
    strip?.part.close();
    this.#ends[step].add(edge);
    return undefined;
  }

  /** What is in view stays where it is. */
  #change(strips: Strip[]): void {
    const anchor = this.#stripAt(this.#position + 1);
    const within = this.#position - anchor.start;
    this.#strips = strips;
    this.#lineUp();
    // Setting the position, even to what it is, would stop a flick.
    if (Math.abs(anchor.start + within - this.#position) >= 1) this.#scrollTo(anchor.start + within);
  }

  #lineUp(): void {
    this.#length = this.#strips.reduce((sum, { length }) => sum + length, 0);
    let start = 0;
    for (const strip of this.#strips) {
      strip.moveTo(start, this.#length);
      start = strip.end;
    }
  }

  #stripAt(distance: number): Strip {
    return this.#strips.findLast(({ start }) => start <= Math.max(0, distance)) ?? this.#kept.strip;
  }

  get #lastInView(): Strip {
    return this.#stripAt(this.#position + this.#screen - 2 * HEADROOM);
  }

  get #furthest(): number {
    return this.#length - this.#screen;
  }

  /** How much has scrolled out of view. */
  get #position(): number {
    const { x, y } = this.#stage.scroll;
    if (this.scrolls === 'y') return y;
    return this.#kept.strip.text.leftward ? this.#furthest - x : x;
  }

  #scrollTo(wanted: number): void {
    const position = clamp(wanted, 0, this.#furthest);
    const x = this.#kept.strip.text.leftward ? this.#furthest - position : position;
    this.#stage.scrollTo(this.scrolls === 'x' ? { x, y: 0 } : { x: 0, y: position });
  }
}

import type { Spot } from '../places.ts';
import type { Appearance, Step } from '../renderer.ts';
import type { Scrolls } from '../stage.ts';
import type { Span } from '../text/text-map.ts';
import type { ChapterFrame } from './chapter-frame.ts';

/** What is on the stage: one chapter of flowing text, or one or two fixed pages. */
export interface Layout {
  readonly frames: ChapterFrame[];
  /** Of the spot that it keeps in view when it is fitted again. */
  readonly offset: number;
  /** The share of it that lies before the end of what is in view. */
  readonly progress: number;
  readonly atStart: boolean;
  readonly atEnd: boolean;
  readonly scrolls: Scrolls;
  /** Sets the text for the stage's size. It leaves the stage's scrolling to `show`. */
  fit(appearance: Appearance): Promise<void>;
  show(spot: Spot): void;
  /** False if there is no more that way. */
  turn(step: Step): boolean;
  /** Takes note of where the stage has been scrolled to. */
  follow?(): void;
  hasReached(id: string): boolean;
  shows(offset: number): boolean;
  spanInView(frame: ChapterFrame): Span;
}

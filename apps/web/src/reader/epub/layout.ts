import type { Spot } from '../places.ts';
import type { Appearance, Step } from '../renderer.ts';
import type { Scrolls } from '../stage.ts';
import type { Span } from '../text/text-map.ts';
import type { ChapterFrame } from './chapter-frame.ts';

/** A chapter on the stage. */
export interface Part {
  part: number;
  frame: ChapterFrame;
  close(): void;
}

/** What is on the stage: a chapter in pages, chapters that scroll, or one or two fixed pages. */
export interface Layout {
  /** In reading order. */
  readonly parts: Part[];
  /** The spot that it keeps in view when it is fitted again. */
  readonly kept: { part: number; offset: number };
  /** The last part in view, and the share of it that lies before the end of what is in view. */
  readonly reached: { part: number; share: number };
  readonly atStart: boolean;
  readonly atEnd: boolean;
  readonly scrolls: Scrolls;
  /** Sets the text for the stage's size. It leaves the stage's scrolling to `show`. */
  fit(appearance: Appearance): Promise<void>;
  /** The spot is in the part that is kept. */
  show(spot: Spot): Promise<void> | void;
  /** False if there is no more that way. */
  turn(step: Step): Promise<boolean> | boolean;
  /** Takes note of where the stage has been scrolled to. */
  follow?(): Promise<void>;
  /** The id is in the part that is reached. */
  hasReached(id: string): boolean;
  shows(part: number, offset: number): boolean;
  spanInView(part: Part): Span;
}

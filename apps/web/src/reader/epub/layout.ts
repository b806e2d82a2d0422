import type { Appearance, Step } from '../renderer.ts';
import type { Size } from './chapter-content.ts';
import type { ChapterFrame } from './chapter-frame.ts';

/** A spot in a chapter: an offset in its text, an element's id, or its last page. */
export type Spot = { offset: number } | { id: string } | 'end';

/** What is on the stage: one chapter of flowing text, or one or two fixed pages. */
export interface Layout {
  readonly frames: ChapterFrame[];
  /** Counted from 0, of `pageCount`. */
  readonly page: number;
  readonly pageCount: number;
  /** Of the spot that it keeps in view when it is fitted again. */
  readonly offset: number;
  /** True if its script runs from right to left, in lines or in columns. */
  readonly leftward: boolean;
  fit(stage: Size, appearance: Appearance): Promise<void>;
  show(spot: Spot): void;
  /** False if there is no page that way in this chapter. */
  turn(step: Step): boolean;
  pageOf(id: string): number;
}

import type { Chapter, Target } from '@rainforest/ebook';
import type { BookIndex, ContentsItem, Destination, Step, View } from '../renderer.ts';
import type { ChapterContent } from './chapter-content.ts';

export interface ChapterIndex extends BookIndex {
  /** The next chapter of the reading order, in either direction. */
  neighbor(chapter: number, step: Step): number | undefined;
  sectionAt?(chapter: number, hasReached: (id: string) => boolean): ContentsItem | undefined;
  printedPageAt?(chapter: number, hasReached: (id: string) => boolean): string | undefined;
  destinationOf?(leadsTo: Target | URL): Destination | undefined;
}

/** What is shown in frames: an EPUB, or a comic, each of whose pages is a fixed chapter. */
export interface ChapteredBook {
  chapters: Chapter[];
  direction: View['direction'] | undefined;
  /** As the book states it. It implies a direction where none is stated. */
  language?: string;
  index: ChapterIndex;
  /** Whether the reader counts its chapters as pages. */
  hasPageNumbers: boolean;
  /** Adds to `cleanUps` what must be done when the chapter leaves the stage. */
  load(chapter: Chapter, part: number, cleanUps: (() => void)[]): Promise<ChapterContent>;
  /** Hears which chapters have come onto the stage. */
  onShown?(first: number, last: number): void;
}

import { type Comic, comicContents } from '@rainforest/ebook';
import type { ChapterIndex } from '../epub/chaptered-book.ts';
import { Places, type Place } from '../places.ts';
import type { ContentsItem, Step } from '../renderer.ts';
import { clamp } from '../stage.ts';
import type { PartText } from '../text/search.ts';

/** Where things are in a comic. */
export class ComicIndex implements ChapterIndex {
  readonly places = new Places('cbz1');
  readonly partCount: number;
  readonly #contents: ContentsItem[];

  constructor(comic: Comic) {
    this.partCount = comic.pages.length;
    this.#contents = comicContents(comic).map(({ label, page }) => ({
      label,
      depth: 0,
      page: page + 1,
      place: this.places.format(page, { offset: 0 }),
    }));
  }

  contents(): Promise<ContentsItem[]> {
    return Promise.resolve(this.#contents);
  }

  textOf(): Promise<PartText> {
    return Promise.resolve({ text: '', labelAt: () => '' });
  }

  placeAt(progress: number): Place {
    const page = clamp(Math.round(progress * this.partCount) - 1, 0, this.partCount - 1);
    return this.places.format(page, { offset: 0 });
  }

  progressAt(page: number, fraction: number): number {
    return (page + fraction) / this.partCount;
  }

  neighbor(page: number, step: Step): number | undefined {
    return page + step >= 0 && page + step < this.partCount ? page + step : undefined;
  }
}

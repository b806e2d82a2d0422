import type { ContentsEntry, Epub, Target } from '@rainforest/ebook';
import { Places, type Place } from '../places.ts';
import type { ContentsItem, Destination, Step } from '../renderer.ts';
import { clamp } from '../stage.ts';
import type { PartText } from '../text/search.ts';
import { firstIndex } from '../text/text-map.ts';
import { loadChapterText } from './chapter-content.ts';
import type { ChapterIndex } from './chaptered-book.ts';

/** Progress goes by the size of chapters, which the archive lists. A fixed page counts as a page of text. */
const FIXED_PAGE_BYTES = 2000;

type Entry = ContentsItem & { chapter: number; id: string };

/** Where things are in an EPUB. */
export class EpubIndex implements ChapterIndex {
  readonly places = new Places('epub1');
  readonly partCount: number;
  readonly printedPages: Entry[];
  readonly #epub: Epub;
  readonly #contents: Entry[];
  readonly #chapterAt: Map<string, number>;
  /** The progress at the end of each chapter. */
  readonly #ends: number[];

  constructor(epub: Epub, contents: ContentsEntry[], pageList: ContentsEntry[]) {
    const { chapters, archive } = epub;
    this.#epub = epub;
    this.partCount = chapters.length;
    this.#chapterAt = new Map(
      chapters
        .flatMap(({ path, standsFor = path }, index) => [[path, index] as const, [standsFor, index] as const])
        .reverse(),
    );
    const entryOf = ({ label, depth, target: { path, fragment: id } }: ContentsEntry): Entry => {
      const chapter = this.#chapterAt.get(path) ?? 0;
      return { label, depth, chapter, id, place: this.places.format(chapter, { id }) };
    };
    this.#contents = contents.map(entryOf);
    // Project Gutenberg labels a page "[Pg 3]".
    this.printedPages = pageList
      .map((page) => entryOf({ ...page, label: page.label.replace(/^\[(?:Pg|Page) (.+)\]$/, '$1') }))
      .sort((a, b) => a.chapter - b.chapter);
    let total = 0;
    this.#ends = chapters
      .map(
        ({ path, fixed, linear }) =>
          (total += linear ? (fixed ? FIXED_PAGE_BYTES : archive.sizeOf(path)) : 0),
      )
      .map((end) => end / Math.max(1, total));
  }

  contents(): Promise<ContentsItem[]> {
    return Promise.resolve(this.#contents);
  }

  async textOf(part: number): Promise<PartText> {
    const chapter = this.#epub.chapters[part];
    // A comic whose pages are bare pictures is not downloaded to be searched.
    const isPicture = /\.(?:jpe?g|png|gif|webp)$/i.test(chapter?.path ?? '');
    if (!chapter || isPicture) return { text: '', labelAt: () => '' };
    const { text, offsetOfId } = await loadChapterText(this.#epub, chapter);
    return {
      text,
      labelAt: (offset) => this.sectionAt(part, (id) => (offsetOfId.get(id) ?? 0) <= offset)?.label ?? '',
    };
  }

  placeAt(progress: number): Place {
    const ends = this.#ends;
    const chapter = firstIndex(ends.length - 1, (each) => (ends[each] ?? 0) >= Math.max(progress, 1e-9));
    const [start, end] = [this.progressAt(chapter, 0), this.progressAt(chapter, 1)];
    return this.places.format(chapter, { fraction: clamp((progress - start) / (end - start || 1), 0, 1) });
  }

  progressAt(chapter: number, fraction: number): number {
    const [start, end] = [this.#ends[chapter - 1] ?? 0, this.#ends[chapter] ?? 1];
    return fraction === 1 ? end : start + fraction * (end - start);
  }

  sectionAt(chapter: number, hasReached: (id: string) => boolean): ContentsItem | undefined {
    return this.#contents
      .filter((item) => (item.chapter === chapter ? hasReached(item.id) : item.chapter < chapter))
      .toSorted((a, b) => a.chapter - b.chapter)
      .at(-1);
  }

  printedPageAt(chapter: number, hasReached: (id: string) => boolean): string | undefined {
    const pages = this.printedPages;
    const next = firstIndex(pages.length, (index) => {
      const { chapter: its = 0, id = '' } = pages[index] ?? {};
      return its === chapter ? !hasReached(id) : its > chapter;
    });
    return pages[next - 1]?.label;
  }

  destinationOf(leadsTo: Target | URL): Destination | undefined {
    if (leadsTo instanceof URL) return { address: leadsTo.href };
    const chapter = this.#chapterAt.get(leadsTo.path);
    return chapter === undefined
      ? undefined
      : { place: this.places.format(chapter, { id: leadsTo.fragment }) };
  }

  neighbor(chapter: number, step: Step): number | undefined {
    const { chapters } = this.#epub;
    let index = chapter + step;
    while (chapters[index]?.linear === false) index += step;
    return chapters[index] && index;
  }
}

import { readContents, type ContentsEntry } from '@rainforest/client/formats/contents';
import { openEpub, type Epub } from '@rainforest/client/formats/epub';
import type { Target } from '@rainforest/client/formats/references';
import type { ContentsItem, PageLink, Place, Renderer, RendererHost, Step, View } from '../renderer.ts';
import { loadChapter, type Size } from './chapter-content.ts';
import { ChapterFrame } from './chapter-frame.ts';
import { facingPages, FixedLayout, pageSize } from './fixed-layout.ts';
import { FlowingLayout } from './flowing-layout.ts';
import type { Layout, Spot } from './layout.ts';
import { FIXED_PAGE, TEXT_DEFAULTS } from './page-styles.ts';
import { formatPlace, parsePlace } from './places.ts';
import { readingFontCss } from './reading-font.ts';
import { ChapterResources, SharedFiles } from './resources.ts';

/** A stage this many times wider than it is high shows two fixed pages. */
const SPREAD_ASPECT = 1.25;

interface Shown {
  layout: Layout;
  /** The chapter that was asked for, and the range that is on the stage with it. */
  chapter: number;
  first: number;
  last: number;
  spreadsAllowed: boolean;
  cleanUps: (() => void)[];
}

export async function openEpubRenderer(host: RendererHost): Promise<Renderer> {
  const [epub, fontCss] = await Promise.all([openEpub(host.source), readingFontCss()]);
  return new EpubRenderer(host, epub, await readContents(epub), fontCss);
}

class EpubRenderer implements Renderer {
  readonly contents: (ContentsItem & { chapter: number; id: string })[];
  readonly #host: RendererHost;
  readonly #epub: Epub;
  readonly #fontCss: string;
  readonly #files = new SharedFiles();
  readonly #chapterAt: Map<string, number>;
  #shown: Shown | undefined;
  /** Once a chapter runs leftward the book does, so that its keys do not swap at each picture. */
  #direction: View['direction'];

  constructor(host: RendererHost, epub: Epub, contents: ContentsEntry[], fontCss: string) {
    this.#host = host;
    this.#epub = epub;
    this.#fontCss = fontCss;
    this.#direction = epub.direction ?? 'ltr';
    this.#chapterAt = new Map(epub.chapters.map(({ path }, index) => [path, index] as const).reverse());
    this.contents = contents.map(({ label, depth, target: { path, fragment: id } }) => {
      const chapter = this.#chapterAt.get(path) ?? 0;
      return { label, depth, chapter, id, place: formatPlace(chapter, { id }) };
    });
  }

  async goTo(place: Place | undefined): Promise<View> {
    const parsed = parsePlace(place);
    const start = { chapter: this.#neighbor(-1, 1) ?? 0, spot: { offset: 0 } };
    const { chapter, spot } = parsed && parsed.chapter < this.#epub.chapters.length ? parsed : start;
    if (this.#shown?.chapter !== chapter) return this.#open(chapter, spot);
    this.#shown.layout.show(spot);
    return this.#view(this.#shown);
  }

  async turn(step: Step): Promise<View> {
    const shown = this.#shown;
    if (!shown) return this.goTo(undefined);
    const chapter = this.#neighbor(step > 0 ? shown.last : shown.first, step);
    if (shown.layout.turn(step) || chapter === undefined) return this.#view(shown);
    return this.#open(chapter, step > 0 ? { offset: 0 } : 'end');
  }

  async refresh(): Promise<View> {
    const shown = this.#shown;
    if (!shown) return this.goTo(undefined);
    if (shown.layout instanceof FixedLayout && shown.spreadsAllowed !== this.#spreadsAllowed()) {
      return this.#open(shown.chapter, { offset: 0 });
    }
    await shown.layout.fit(this.#stageSize(), this.#host.appearance());
    return this.#view(shown);
  }

  close(): void {
    for (const cleanUp of this.#shown?.cleanUps ?? []) cleanUp();
    this.#shown = undefined;
  }

  /** Lays the chapter out unseen, and only then puts it in place of the old one. */
  async #open(chapter: number, spot: Spot): Promise<View> {
    const cleanUps: Shown['cleanUps'] = [];
    try {
      const spreadsAllowed = this.#spreadsAllowed();
      const frame = await this.#openFrame(chapter, cleanUps);
      const fixed = this.#epub.chapters[chapter]?.fixed;
      const facing = fixed && spreadsAllowed ? await this.#facingPage(chapter, frame) : undefined;
      const frames = facing === undefined ? [frame] : [frame, await this.#openFrame(facing, cleanUps)];
      if (facing !== undefined && facing < chapter === (this.#direction === 'ltr')) frames.reverse();

      const layout = fixed ? new FixedLayout(frames) : new FlowingLayout(frame);
      await layout.fit(this.#stageSize(), this.#host.appearance());
      layout.show(spot);
      if (layout.leftward) this.#direction = this.#epub.direction ?? 'rtl';

      this.close();
      for (const each of frames) each.reveal();
      const [first, last] = [Math.min(chapter, facing ?? chapter), Math.max(chapter, facing ?? chapter)];
      this.#shown = { layout, chapter, first, last, spreadsAllowed, cleanUps };
      return this.#view(this.#shown);
    } catch (error) {
      for (const cleanUp of cleanUps) cleanUp();
      throw error;
    }
  }

  async #openFrame(index: number, cleanUps: Shown['cleanUps']): Promise<ChapterFrame> {
    const chapter = this.#epub.chapters[index];
    if (!chapter) throw new RangeError(`The book has no chapter ${index}.`);
    const resources = new ChapterResources(this.#epub, this.#files);
    cleanUps.push(() => {
      resources.release();
    });
    const content = await loadChapter(this.#epub, chapter, resources);
    content.root.lang ||= content.root.getAttribute('xml:lang') ?? this.#host.language;
    const frame = await ChapterFrame.open(
      this.#host.stage,
      content,
      chapter.fixed ? FIXED_PAGE : this.#fontCss + TEXT_DEFAULTS,
    );
    cleanUps.push(() => {
      frame.element.remove();
    });
    // Selecting text with a mouse moves the focus into the frame.
    frame.document.addEventListener('keydown', this.#host.onKeyDown);
    return frame;
  }

  /** A page that is wider than it is high is a spread by itself. */
  async #facingPage(chapter: number, frame: ChapterFrame): Promise<number | undefined> {
    await frame.settle();
    const { width, height } = pageSize(frame);
    return width > height ? undefined : facingPages(this.#epub.chapters, this.#direction).get(chapter);
  }

  #view({ layout, chapter, first, last }: Shown): View {
    const { chapters, archive } = this.#epub;
    const sizes = chapters.map(({ path, fixed, linear }) =>
      linear ? weight(fixed, archive.sizeOf(path)) : 0,
    );
    const read = sum(sizes.slice(0, last)) + ((sizes[last] ?? 0) * (layout.page + 1)) / layout.pageCount;
    const begun = this.contents.filter((item) =>
      item.chapter === last ? layout.pageOf(item.id) <= layout.page : item.chapter < last,
    );
    return {
      place: formatPlace(chapter, { offset: layout.offset }),
      progress: read / Math.max(1, sum(sizes)),
      section: begun.toSorted((a, b) => a.chapter - b.chapter).at(-1),
      atStart: layout.page === 0 && this.#neighbor(first, -1) === undefined,
      atEnd: layout.page === layout.pageCount - 1 && this.#neighbor(last, 1) === undefined,
      direction: this.#direction,
      links: layout.frames
        .flatMap((frame) => frame.linksInView())
        .flatMap(({ leadsTo, ...link }) => {
          const destination = this.#destination(leadsTo);
          return destination ? [{ ...link, destination }] : [];
        }),
    };
  }

  #destination(leadsTo: Target | URL): PageLink['destination'] | undefined {
    if (leadsTo instanceof URL) return { address: leadsTo.href };
    const chapter = this.#chapterAt.get(leadsTo.path);
    return chapter === undefined ? undefined : { place: formatPlace(chapter, { id: leadsTo.fragment }) };
  }

  /** The next chapter of the reading order, in either direction. */
  #neighbor(chapter: number, step: Step): number | undefined {
    const { chapters } = this.#epub;
    let index = chapter + step;
    while (chapters[index]?.linear === false) index += step;
    return chapters[index] && index;
  }

  #stageSize(): Size {
    return { width: this.#host.stage.clientWidth, height: this.#host.stage.clientHeight };
  }

  #spreadsAllowed(): boolean {
    const { width, height } = this.#stageSize();
    return width >= SPREAD_ASPECT * height;
  }
}

/** Progress goes by the size of chapters, which the archive lists. A fixed page counts as a page of text. */
function weight(fixed: boolean, size: number): number {
  return fixed ? 2000 : size;
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

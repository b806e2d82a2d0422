import { type Epub, openEpub, readContents } from '@rainforest/ebook';
import type { Place, Spot } from '../places.ts';
import type { Renderer, RendererHost, Step, View } from '../renderer.ts';
import { StageText } from '../text/stage-text.ts';
import { loadChapter } from './chapter-content.ts';
import { ChapterFrame } from './chapter-frame.ts';
import { EpubIndex } from './epub-index.ts';
import { facingPages, FixedLayout, pageSize } from './fixed-layout.ts';
import { FlowingText } from './flowing-text.ts';
import type { Layout } from './layout.ts';
import { FIXED_PAGE, TEXT_DEFAULTS } from './page-styles.ts';
import { PagedLayout } from './paged-layout.ts';
import { readingFontCss } from './reading-font.ts';
import { ChapterResources, SharedFiles } from './resources.ts';
import { ScrollingLayout } from './scrolling-layout.ts';

/** A stage this many times wider than it is high shows two fixed pages. */
const SPREAD_ASPECT = 1.25;

type Arrangement = 'pages' | 'scroll' | 'spread' | 'single';

interface Shown {
  layout: Layout;
  arrangement: Arrangement;
  vertical: boolean;
  /** The chapter that was asked for. */
  chapter: number;
  /** All that are on the stage, in reading order. */
  parts: { part: number; frame: ChapterFrame }[];
  cleanUps: (() => void)[];
}

export async function openEpubRenderer(host: RendererHost): Promise<Renderer> {
  const [epub] = await Promise.all([openEpub(host.source), readingFontCss(host.appearance().font)]);
  return new EpubRenderer(host, epub, new EpubIndex(epub, await readContents(epub)));
}

class EpubRenderer implements Renderer {
  readonly index: EpubIndex;
  readonly #host: RendererHost;
  readonly #epub: Epub;
  readonly #files = new SharedFiles();
  #shown: Shown | undefined;
  /** Once a chapter runs leftward the book does, so that its keys do not swap at each picture. */
  #direction: View['direction'];

  constructor(host: RendererHost, epub: Epub, index: EpubIndex) {
    this.#host = host;
    this.#epub = epub;
    this.index = index;
    this.#direction = epub.direction ?? 'ltr';
  }

  async goTo(place: Place | undefined): Promise<View> {
    const parsed = this.index.places.parse(place);
    const start = { part: this.index.neighbor(-1, 1) ?? 0, spot: { offset: 0 } };
    const { part, spot } = parsed && parsed.part < this.index.partCount ? parsed : start;
    if (this.#shown?.chapter !== part) return this.#open(part, spot);
    this.#shown.layout.show(spot);
    return this.#view(this.#shown);
  }

  async turn(step: Step): Promise<View> {
    const shown = this.#shown;
    if (!shown) return this.goTo(undefined);
    const chapter = this.#beyond(shown, step);
    if (shown.layout.turn(step) || chapter === undefined) return this.#view(shown);
    return this.#open(chapter, step > 0 ? { offset: 0 } : { fraction: 1 });
  }

  async follow(): Promise<View> {
    if (!this.#shown) return this.goTo(undefined);
    this.#shown.layout.follow?.();
    return this.#view(this.#shown);
  }

  async refresh(): Promise<View> {
    const shown = this.#shown;
    if (!shown) return this.goTo(undefined);
    const spot = { offset: shown.layout.offset };
    if (shown.arrangement !== this.#arrangementOf(shown.chapter)) return this.#open(shown.chapter, spot);
    await shown.layout.fit(this.#host.appearance());
    shown.layout.show(spot);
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
      const shown = await this.#arrange(chapter, cleanUps);
      await shown.layout.fit(this.#host.appearance());
      this.close();
      shown.layout.show(spot);
      for (const { frame } of shown.parts) frame.reveal();
      this.#shown = shown;
      return this.#view(shown);
    } catch (error) {
      for (const cleanUp of cleanUps) cleanUp();
      throw error;
    }
  }

  async #arrange(chapter: number, cleanUps: Shown['cleanUps']): Promise<Shown> {
    const { stage } = this.#host;
    const arrangement = this.#arrangementOf(chapter);
    const frame = await this.#openFrame(chapter, cleanUps);
    const parts = [{ part: chapter, frame }];
    if (arrangement === 'pages' || arrangement === 'scroll') {
      const text = new FlowingText(frame);
      if (text.leftward) this.#direction = this.#epub.direction ?? 'rtl';
      const layout = new (arrangement === 'pages' ? PagedLayout : ScrollingLayout)(stage, frame, text);
      return { layout, arrangement, vertical: text.vertical, chapter, parts, cleanUps };
    }

    const facing = arrangement === 'spread' ? await this.#facingPage(chapter, frame) : undefined;
    if (facing !== undefined) parts.push({ part: facing, frame: await this.#openFrame(facing, cleanUps) });
    const frames = parts.sort((a, b) => a.part - b.part).map((each) => each.frame);
    const layout = new FixedLayout(stage, this.#direction === 'ltr' ? frames : frames.reverse());
    return { layout, arrangement, vertical: false, chapter, parts, cleanUps };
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
      chapter.fixed ? FIXED_PAGE : TEXT_DEFAULTS,
    );
    cleanUps.push(() => {
      frame.element.remove();
    });
    return frame;
  }

  /** A page that is wider than it is high is a spread by itself. */
  async #facingPage(chapter: number, frame: ChapterFrame): Promise<number | undefined> {
    await frame.settle();
    const { width, height } = pageSize(frame);
    return width > height ? undefined : facingPages(this.#epub.chapters, this.#direction).get(chapter);
  }

  #view(shown: Shown): View {
    const { layout, arrangement, vertical, chapter, parts } = shown;
    const { index } = this;
    const last = parts.at(-1)?.part ?? chapter;
    const atEnd = layout.atEnd && this.#beyond(shown, 1) === undefined;
    const sheets = parts.map(({ part, frame }) => ({
      part,
      map: frame.map,
      vertical,
      spanInView: () => layout.spanInView(frame),
      onStage: (boxes: DOMRect[]) => frame.onStage(boxes),
      progressAt: (fraction: number) => index.progressAt(part, fraction),
    }));
    return {
      place: index.places.format(chapter, { offset: layout.offset }),
      progress: index.progressAt(last, layout.progress),
      section: index.sectionAt(last, (id) => layout.hasReached(id)),
      atStart: layout.atStart && this.#beyond(shown, -1) === undefined,
      atEnd,
      atBreak: arrangement === 'scroll' && layout.atEnd && !atEnd,
      direction: this.#direction,
      scrolls: layout.scrolls,
      fixed: layout instanceof FixedLayout,
      links: parts.flatMap(({ part, frame }) =>
        frame.linksNearView().flatMap(({ leadsTo, index: number, ...link }) => {
          const destination = index.destinationOf(leadsTo);
          return destination ? [{ ...link, id: `${part} ${number}`, destination }] : [];
        }),
      ),
      text: new StageText(this.#host.stage, index.places, sheets),
      shows(place) {
        const { part, spot } = index.places.parse(place) ?? {};
        const isHere = parts.some((each) => each.part === part);
        return isHere && spot !== undefined && 'offset' in spot && layout.shows(spot.offset);
      },
    };
  }

  /** The chapter before or after all that is on the stage. */
  #beyond({ parts, chapter }: Shown, step: Step): number | undefined {
    return this.index.neighbor(parts.at(step > 0 ? -1 : 0)?.part ?? chapter, step);
  }

  #arrangementOf(chapter: number): Arrangement {
    if (!this.#epub.chapters[chapter]?.fixed) return this.#host.appearance().flow;
    const { width, height } = this.#host.stage.size;
    return width >= SPREAD_ASPECT * height ? 'spread' : 'single';
  }
}

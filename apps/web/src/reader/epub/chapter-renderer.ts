import type { Place, Spot } from '../places.ts';
import type { Renderer, RendererHost, Step, View } from '../renderer.ts';
import { StageText } from '../text/stage-text.ts';
import { ChapterFrame } from './chapter-frame.ts';
import type { ChapteredBook, ChapterIndex } from './chaptered-book.ts';
import { facingPages, FixedLayout, pageSize, standsAlone } from './fixed-layout.ts';
import { FlowingText } from './flowing-text.ts';
import type { Layout } from './layout.ts';
import { FIXED_PAGE, TEXT_DEFAULTS } from './page-styles.ts';
import { PagedLayout } from './paged-layout.ts';
import { ScrollingLayout } from './scrolling-layout.ts';

/** A stage this many times wider than it is high shows two fixed pages. */
const SPREAD_ASPECT = 1.25;

type Arrangement = 'pages' | 'scroll' | 'spread' | 'single';

interface Part {
  part: number;
  frame: ChapterFrame;
}

interface Shown {
  layout: Layout;
  arrangement: Arrangement;
  vertical: boolean;
  /** The chapter that was asked for. */
  chapter: number;
  /** All that are on the stage, in reading order. */
  parts: Part[];
  cleanUps: (() => void)[];
}

/** Shows a book's chapters in frames, as flowing text or as fixed pages. */
export class ChapterRenderer implements Renderer {
  readonly index: ChapterIndex;
  readonly #host: RendererHost;
  readonly #book: ChapteredBook;
  /** The fixed pages that have turned out to need the stage to themselves. */
  readonly #alone = new Set<number>();
  #shown: Shown | undefined;
  /** Once a chapter runs leftward the book does, so that its keys do not swap at each picture. */
  #direction: View['direction'];

  constructor(host: RendererHost, book: ChapteredBook) {
    this.#host = host;
    this.#book = book;
    this.index = book.index;
    this.#direction = book.direction ?? 'ltr';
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
      this.#book.onShown?.(...endsOf(shown));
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
      if (text.leftward) this.#direction = this.#book.direction ?? 'rtl';
      const layout = new (arrangement === 'pages' ? PagedLayout : ScrollingLayout)(stage, frame, text);
      return { layout, arrangement, vertical: text.vertical, chapter, parts, cleanUps };
    }

    const facing =
      arrangement === 'spread' ? await this.#openFacing({ part: chapter, frame }, cleanUps) : undefined;
    if (facing) parts.push(facing);
    const frames = parts.sort((a, b) => a.part - b.part).map((each) => each.frame);
    const layout = new FixedLayout(stage, this.#direction === 'ltr' ? frames : frames.reverse());
    return { layout, arrangement, vertical: false, chapter, parts, cleanUps };
  }

  async #openFrame(index: number, cleanUps: Shown['cleanUps']): Promise<ChapterFrame> {
    const chapter = this.#book.chapters[index];
    if (!chapter) throw new RangeError(`The book has no chapter ${index}.`);
    const content = await this.#book.load(chapter, index, cleanUps);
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

  /** A page's shape is known only once it has loaded. */
  async #openFacing({ part, frame }: Part, cleanUps: Shown['cleanUps']): Promise<Part | undefined> {
    if (await this.#standsAlone({ part, frame })) return undefined;
    const other = facingPages(this.#book.chapters, this.#direction, this.#alone).get(part);
    if (other === undefined) return undefined;
    const facing = { part: other, frame: await this.#openFrame(other, cleanUps) };
    if (!(await this.#standsAlone(facing))) return facing;
    facing.frame.element.remove();
    return undefined;
  }

  async #standsAlone({ part, frame }: Part): Promise<boolean> {
    await frame.settle();
    if (standsAlone(pageSize(frame))) this.#alone.add(part);
    return this.#alone.has(part);
  }

  #view(shown: Shown): View {
    const { layout, arrangement, vertical, chapter, parts } = shown;
    const { index } = this;
    const [first, last] = endsOf(shown);
    const place = index.places.format(chapter, { offset: layout.offset });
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
      place,
      progress: index.progressAt(last, layout.progress),
      page: this.#book.hasPageNumbers
        ? { number: chapter + 1, count: index.partCount, place, inView: [first + 1, last + 1] }
        : undefined,
      section: index.sectionAt?.(last, (id) => layout.hasReached(id)),
      atStart: layout.atStart && this.#beyond(shown, -1) === undefined,
      atEnd,
      atBreak: arrangement === 'scroll' && layout.atEnd && !atEnd,
      direction: this.#direction,
      scrolls: layout.scrolls,
      fixed: layout instanceof FixedLayout,
      links: parts.flatMap(({ part, frame }) =>
        frame.linksNearView().flatMap(({ leadsTo, index: number, ...link }) => {
          const destination = index.destinationOf?.(leadsTo);
          return destination ? [{ ...link, id: `${part} ${number}`, destination }] : [];
        }),
      ),
      text: new StageText(this.#host.stage, index.places, sheets),
      shows(asked) {
        const { part, spot } = index.places.parse(asked) ?? {};
        const isHere = parts.some((each) => each.part === part);
        return isHere && spot !== undefined && 'offset' in spot && layout.shows(spot.offset);
      },
    };
  }

  /** The chapter before or after all that is on the stage. */
  #beyond(shown: Shown, step: Step): number | undefined {
    return this.index.neighbor(endsOf(shown)[step > 0 ? 1 : 0], step);
  }

  #arrangementOf(chapter: number): Arrangement {
    if (!this.#book.chapters[chapter]?.fixed) return this.#host.appearance().flow;
    const { width, height } = this.#host.stage.size;
    return width >= SPREAD_ASPECT * height ? 'spread' : 'single';
  }
}

function endsOf({ parts, chapter }: Shown): [first: number, last: number] {
  return [parts[0]?.part ?? chapter, parts.at(-1)?.part ?? chapter];
}

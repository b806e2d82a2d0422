import type { Place, Spot } from '../places.ts';
import type { Renderer, RendererHost, Step, View } from '../renderer.ts';
import { StageText } from '../text/stage-text.ts';
import { ChapterFrame } from './chapter-frame.ts';
import type { ChapteredBook, ChapterIndex } from './chaptered-book.ts';
import { Controls } from './controls.ts';
import { facingPages, FixedLayout, pageSize, standsAlone } from './fixed-layout.ts';
import { FlowingText } from './flowing-text.ts';
import { directionOf, setLanguage } from './language.ts';
import type { Layout, Part } from './layout.ts';
import { hiddenBy } from './notes.ts';
import { FIXED_PAGE, TEXT_DEFAULTS } from './page-styles.ts';
import { PagedLayout } from './paged-layout.ts';
import { ScrollingLayout } from './scrolling-layout.ts';
import { Strip } from './strip.ts';

/** A stage this many times wider than it is high shows two fixed pages. */
const SPREAD_ASPECT = 1.25;

type Arrangement = 'pages' | 'scroll' | 'spread' | 'single';

interface Shown {
  layout: Layout;
  arrangement: Arrangement;
  vertical: boolean;
}

/** Shows a book's chapters in frames, as flowing text or as fixed pages. */
export class ChapterRenderer implements Renderer {
  readonly index: ChapterIndex;
  readonly #host: RendererHost;
  readonly #book: ChapteredBook;
  /** The fixed pages that have turned out to need the stage to themselves. */
  readonly #alone = new Set<number>();
  readonly #controls: Controls;
  #shown: Shown | undefined;
  /** Once a chapter runs leftward the book does, so that its keys do not swap at each picture. */
  #direction: View['direction'];

  constructor(host: RendererHost, book: ChapteredBook) {
    this.#host = host;
    this.#book = book;
    this.index = book.index;
    this.#controls = new Controls(host, book);
    this.#direction = book.direction ?? directionOf(book.language ?? '');
  }

  async goTo(place: Place | undefined): Promise<View> {
    const parsed = this.index.places.parse(place);
    const start = { part: this.index.neighbor(-1, 1) ?? 0, spot: { offset: 0 } };
    const { part, spot } = parsed && parsed.part < this.index.partCount ? parsed : start;
    const onStage = this.#shown?.layout.parts.find((each) => each.part === part);
    const isHidden = onStage !== undefined && hidersOf(onStage, spot).length > 0;
    if (this.#shown?.layout.kept.part !== part || isHidden) return this.#open(part, spot);
    await this.#shown.layout.show(spot);
    return this.#view(this.#shown);
  }

  async turn(step: Step): Promise<View> {
    const shown = this.#shown;
    if (!shown) return this.goTo(undefined);
    const chapter = this.#beyond(shown, step);
    if ((await shown.layout.turn(step)) || chapter === undefined) return this.#view(shown);
    return this.#open(chapter, step > 0 ? { offset: 0 } : { fraction: 1 });
  }

  async follow(): Promise<View> {
    if (!this.#shown) return this.goTo(undefined);
    await this.#shown.layout.follow?.();
    return this.#view(this.#shown);
  }

  async refresh(): Promise<View> {
    const shown = this.#shown;
    if (!shown) return this.goTo(undefined);
    const { part, offset } = shown.layout.kept;
    if (shown.arrangement !== this.#arrangementOf(part)) return this.#open(part, { offset });
    await shown.layout.fit(this.#host.appearance());
    await shown.layout.show({ offset });
    return this.#view(shown);
  }

  close(): void {
    for (const part of this.#shown?.layout.parts ?? []) part.close();
    this.#shown = undefined;
  }

  /** Lays the chapter out unseen, and only then puts it in place of the old one. */
  async #open(chapter: number, spot: Spot): Promise<View> {
    const part = await this.#openPart(chapter);
    let shown: Shown | undefined;
    try {
      for (const element of hidersOf(part, spot)) element.toggleAttribute('data-rf-shown', true);
      shown = await this.#arrange(part);
      await shown.layout.fit(this.#host.appearance());
      await shown.layout.show(spot);
    } catch (error) {
      for (const each of shown?.layout.parts ?? [part]) each.close();
      throw error;
    }
    this.close();
    for (const { frame } of shown.layout.parts) frame.reveal();
    this.#shown = shown;
    this.#book.onShown?.(...endsOf(shown));
    return this.#view(shown);
  }

  async #arrange(part: Part): Promise<Shown> {
    const { stage } = this.#host;
    const arrangement = this.#arrangementOf(part.part);
    if (arrangement === 'spread' || arrangement === 'single') {
      const facing = arrangement === 'spread' ? await this.#openFacing(part) : undefined;
      return { layout: new FixedLayout(stage, part, facing, this.#direction), arrangement, vertical: false };
    }
    const text = this.#textOf(part);
    const layout =
      arrangement === 'pages'
        ? new PagedLayout(stage, part, text)
        : new ScrollingLayout(stage, new Strip(part, text), (from, step) => this.#openStrip(from, step));
    return { layout, arrangement, vertical: text.vertical };
  }

  #textOf({ part, frame }: Part): FlowingText {
    const text = new FlowingText(frame, this.#book.chapters[part]);
    if (text.leftward) this.#direction = this.#book.direction ?? 'rtl';
    return text;
  }

  async #openStrip(from: number, step: Step): Promise<Strip | undefined> {
    const chapter = this.index.neighbor(from, step);
    if (chapter === undefined || this.#book.chapters[chapter]?.fixed) return undefined;
    const part = await this.#openPart(chapter);
    return new Strip(part, this.#textOf(part));
  }

  async #openPart(part: number): Promise<Part> {
    const chapter = this.#book.chapters[part];
    if (!chapter) throw new RangeError(`The book has no chapter ${part}.`);
    const cleanUps: (() => void)[] = [];
    const close = (): void => {
      for (const cleanUp of cleanUps) cleanUp();
    };
    try {
      const content = await this.#book.load(chapter, part, cleanUps);
      setLanguage(content.root, this.#host.language);
      const frame = await ChapterFrame.open(
        this.#host.stage,
        content,
        chapter.fixed ? FIXED_PAGE : TEXT_DEFAULTS,
      );
      cleanUps.push(() => {
        frame.element.remove();
      });
      return { part, frame, close };
    } catch (error) {
      close();
      throw error;
    }
  }

  /** A page's shape is known only once it has loaded. */
  async #openFacing(page: Part): Promise<Part | undefined> {
    if (await this.#standsAlone(page)) return undefined;
    const other = facingPages(this.#book.chapters, this.#direction, this.#alone).get(page.part);
    if (other === undefined) return undefined;
    const facing = await this.#openPart(other);
    if (!(await this.#standsAlone(facing))) return facing;
    facing.close();
    return undefined;
  }

  async #standsAlone({ part, frame }: Part): Promise<boolean> {
    await frame.settle();
    if (standsAlone(pageSize(frame))) this.#alone.add(part);
    return this.#alone.has(part);
  }

  #view(shown: Shown): View {
    const { layout, arrangement, vertical } = shown;
    const { parts, kept, reached } = layout;
    const { index } = this;
    const [first, last] = endsOf(shown);
    const place = index.places.format(kept.part, { offset: kept.offset });
    const atEnd = layout.atEnd && this.#beyond(shown, 1) === undefined;
    const hasReached = (id: string): boolean => layout.hasReached(id);
    const sheets = parts.map((each) => ({
      part: each.part,
      map: each.frame.map,
      vertical,
      spanInView: () => layout.spanInView(each),
      onStage: (boxes: DOMRect[]) => each.frame.onStage(boxes),
      progressAt: (fraction: number) => index.progressAt(each.part, fraction),
    }));
    return {
      place,
      foot: arrangement === 'scroll' ? this.#footOf(layout) : undefined,
      progress: index.progressAt(reached.part, reached.share),
      page: this.#book.hasPageNumbers
        ? { number: kept.part + 1, count: index.partCount, place, inView: [first + 1, last + 1] }
        : undefined,
      section: index.sectionAt?.(reached.part, hasReached),
      printedPage: index.printedPageAt?.(reached.part, hasReached),
      atStart: layout.atStart && this.#beyond(shown, -1) === undefined,
      atEnd,
      atBreak: arrangement === 'scroll' && layout.atEnd && !atEnd,
      direction: this.#direction,
      scrolls: layout.scrolls,
      fixed: layout instanceof FixedLayout,
      links: parts.flatMap((each) => this.#controls.nearView(each, layout.spanInView(each))),
      text: new StageText(this.#host.stage, index.places, sheets),
      shows(asked) {
        const { part, spot } = index.places.parse(asked) ?? {};
        return (
          part !== undefined && spot !== undefined && 'offset' in spot && layout.shows(part, spot.offset)
        );
      },
    };
  }

  #footOf(layout: Layout): Place | undefined {
    const last = layout.parts.find(({ part }) => part === layout.reached.part);
    return (
      last && this.index.places.format(last.part, { offset: Math.max(0, layout.spanInView(last).end - 1) })
    );
  }

  /** The chapter before or after all that is on the stage. */
  #beyond(shown: Shown, step: Step): number | undefined {
    return this.index.neighbor(endsOf(shown)[step > 0 ? 1 : 0], step);
  }

  #arrangementOf(chapter: number): Arrangement {
    const { fixed, spread } = this.#book.chapters[chapter] ?? {};
    if (!fixed) return this.#host.appearance().flow;
    const { width, height } = this.#host.stage.size;
    return spread === 'both' || width >= SPREAD_ASPECT * height ? 'spread' : 'single';
  }
}

function hidersOf({ frame }: Part, spot: Spot): Element[] {
  const target = 'id' in spot ? frame.document.getElementById(spot.id) : null;
  return target ? hiddenBy(target) : [];
}

function endsOf({ layout: { parts, kept } }: Shown): [first: number, last: number] {
  return [parts[0]?.part ?? kept.part, parts.at(-1)?.part ?? kept.part];
}

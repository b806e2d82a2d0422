import type { PDFDocumentProxy } from 'pdfjs-dist';
import type { Place } from '../places.ts';
import {
  outsideUrl,
  type PageLink,
  type Renderer,
  type RendererHost,
  type Step,
  type View,
} from '../renderer.ts';
import { clamp, SCREENFUL, type Box } from '../stage.ts';
import { StageText, type Sheet } from '../text/stage-text.ts';
import type { DrawnPage } from './drawn-page.ts';
import { PageCache } from './page-cache.ts';
import { PageColumn, pageWidth } from './page-column.ts';
import { PdfFile } from './pdf-file.ts';
import { PdfIndex, type Anchor } from './pdf-index.ts';
import styles from './pdf.module.css';

const START: Anchor = { page: 0, fraction: 0 };
/** How many pages stay drawn on either side of those in view. */
const PAGES_KEPT = 2;

export async function openPdfRenderer(host: RendererHost): Promise<Renderer> {
  const { file, pdf } = await PdfFile.open(host.source);
  try {
    const preferences = await file.wait(pdf.getViewerPreferences());
    return new PdfRenderer(host, file, pdf, preferences?.get('Direction') === 'R2L' ? 'rtl' : 'ltr');
  } catch (error) {
    file.close();
    throw error;
  }
}

class PdfRenderer implements Renderer {
  readonly index: PdfIndex;
  readonly #host: RendererHost;
  readonly #file: PdfFile;
  readonly #direction: View['direction'];
  readonly #element = document.createElement('div');
  readonly #pages: PageCache;
  #column: PageColumn | undefined;
  /** What is at the top of the stage. */
  #anchor = START;

  constructor(host: RendererHost, file: PdfFile, pdf: PDFDocumentProxy, direction: View['direction']) {
    this.#host = host;
    this.#file = file;
    this.#direction = direction;
    this.index = new PdfIndex(file, pdf);
    this.#pages = new PageCache(file, pdf, this.#element);
    Object.assign(this.#element, { className: styles.column, lang: host.language });
    host.stage.element.append(this.#element);
  }

  async goTo(place: Place | undefined): Promise<View> {
    const parsed = this.index.places.parse(place);
    if (!parsed || parsed.part >= this.index.partCount) return this.#show(START);
    const { part: page, spot } = parsed;
    if ('fraction' in spot) return this.#show({ page, fraction: spot.fraction });
    if ('id' in spot) return this.#show((await this.index.anchorOf(spot.id)) ?? { page, fraction: 0 });

    const { element, map } = await this.#draw(page);
    const outer = element.getBoundingClientRect();
    const box = map.boxAt(spot.offset) ?? outer;
    const { width, height } = this.#host.stage.size;
    const fraction = clamp((box.top - outer.top - height / 3) / outer.height, 0, 1);
    return this.#show({ page, fraction }, box.left - outer.left - width / 3);
  }

  async turn(step: Step): Promise<View> {
    const column = this.#column;
    if (!column) return this.#show(START);
    const { scroll, size } = this.#host.stage;
    const y = clamp(scroll.y + step * SCREENFUL * size.height, 0, column.furthest);
    if (Math.abs(y - scroll.y) >= 2) return this.#show(column.anchorAt(y));
    const page = step > 0 ? column.last + 1 : column.first - 1;
    if (page < 0 || page >= this.index.partCount) return this.#view(column);
    return this.#show({ page, fraction: step > 0 ? 0 : 1 });
  }

  async follow(): Promise<View> {
    const { stage } = this.#host;
    const before = this.#column;
    if (!before) return this.#show(START);
    await this.#drawViewAt(before.anchorAt(stage.scroll.y));
    // She may have scrolled on meanwhile, and pages may have turned out longer or shorter than was assumed.
    this.#anchor = before.anchorAt(stage.scroll.y);
    const column = this.#arrange(this.#anchor.page);
    const shift = column.scrollFor(this.#anchor) - before.scrollFor(this.#anchor);
    if (Math.abs(shift) >= 1) stage.scrollTo({ x: stage.scroll.x, y: stage.scroll.y + shift });
    return this.#settle(column);
  }

  refresh(): Promise<View> {
    return this.#show(this.#anchor);
  }

  close(): void {
    this.#pages.keepOnly(() => false);
    this.#element.remove();
    this.#file.close();
  }

  /** Draws all that will be in view before anything moves. */
  async #show(wanted: Anchor, x?: number): Promise<View> {
    const { stage } = this.#host;
    const anchor = this.#withinReach(wanted);
    await this.#drawViewAt(anchor);

    const widthBefore = this.#column?.size.width;
    const column = this.#arrange(anchor.page);
    this.#anchor = anchor;
    stage.scrollTo({
      x:
        x ??
        (column.size.width === widthBefore ? stage.scroll.x : (column.size.width - stage.size.width) / 2),
      y: column.scrollFor(anchor),
    });
    return this.#settle(column);
  }

  /** A page that shows whole has no top to scroll past, so scrolling later starts at its head. */
  #withinReach(anchor: Anchor): Anchor {
    const { flow, zoom } = this.#host.appearance();
    return flow === 'pages' && zoom <= 1 ? { page: anchor.page, fraction: 0 } : anchor;
  }

  /** A page that turns out short brings more pages into view. */
  async #drawViewAt(anchor: Anchor): Promise<void> {
    const done = new Set<number>();
    for (let missing = [anchor.page]; missing.length > 0;) {
      await Promise.all(missing.map((page) => this.#draw(page)));
      for (const page of missing) done.add(page);
      const column = this.#columnFor(anchor.page);
      missing = column.pagesInView(column.scrollFor(anchor)).filter((page) => !done.has(page));
    }
  }

  async #draw(page: number): Promise<DrawnPage> {
    const aspect = await this.#pages.measure(page);
    return this.#pages.draw(page, pageWidth(this.#host.stage.size, this.#host.appearance(), aspect));
  }

  #columnFor(page: number): PageColumn {
    const { stage } = this.#host;
    const appearance = this.#host.appearance();
    const [first, length] = appearance.flow === 'scroll' ? [0, this.index.partCount] : [page, 1];
    const aspects = Array.from({ length }, (_, index) => this.#pages.aspectOf(first + index));
    return new PageColumn(
      stage,
      first,
      pageWidth(stage.size, appearance, this.#pages.aspectOf(page)),
      aspects,
    );
  }

  #arrange(page: number): PageColumn {
    const column = (this.#column = this.#columnFor(page));
    Object.assign(this.#element.style, {
      width: `${column.size.width}px`,
      height: `${column.size.height}px`,
    });
    this.#placePages();
    return column;
  }

  #placePages(): void {
    for (const { element } of this.#pages.drawn.values()) element.style.visibility = 'hidden';
    for (const { drawn, box } of this.#placed())
      Object.assign(drawn.element.style, { left: `${box.left}px`, top: `${box.top}px`, visibility: '' });
  }

  /** The pages that are drawn at the size of their place in the column, in order. */
  #placed(): { page: number; drawn: DrawnPage; box: Box }[] {
    return [...this.#pages.drawn]
      .sort(([a], [b]) => a - b)
      .flatMap(([page, drawn]) => {
        const box = this.#column?.boxOf(page);
        const fits = box?.width === drawn.width && Math.abs(box.height - drawn.aspect * drawn.width) < 2;
        return fits ? [{ page, drawn, box }] : [];
      });
  }

  /** Lets go of far pages, and starts on the next one. If that fails, it is tried again when it is needed. */
  #settle(column: PageColumn): View {
    const inView = column.pagesInView(this.#host.stage.scroll.y);
    const [first, last] = [Math.min(...inView), Math.max(...inView)];
    this.#pages.keepOnly((page) => page >= first - PAGES_KEPT && page <= last + PAGES_KEPT);
    if (last + 1 < this.index.partCount) {
      this.#draw(last + 1).then(
        () => {
          this.#placePages();
        },
        () => undefined,
      );
    }
    return this.#view(column);
  }

  #view(column: PageColumn): View {
    const { stage } = this.#host;
    const { places, partCount: count } = this.index;
    const { y } = stage.scroll;
    const current = column.pageAt(y);
    const placed = this.#placed();
    const sheets = placed.map(({ page, drawn: { map } }): Sheet => ({
      part: page,
      map,
      vertical: false,
      spanInView: () => ({ start: 0, end: map.text.length }),
      onStage: (boxes) => boxes.map((box) => stage.boxOf(box)),
      progressAt: (fraction) => this.index.progressAt(page, fraction),
    }));
    return {
      place: places.format(this.#anchor.page, { fraction: this.#anchor.fraction }),
      progress: (current + 1) / count,
      page: { number: current + 1, count, place: places.format(current, { fraction: 0 }) },
      section: undefined,
      atStart: column.first === 0 && y < 1,
      atEnd: column.last === count - 1 && y > column.furthest - 2,
      atBreak: false,
      direction: this.#direction,
      scrolls: stage.scrollsFor(column.size),
      fixed: true,
      links: placed.flatMap(({ page, drawn, box }) => this.#linksOf(page, drawn, box)),
      text: new StageText(stage, places, sheets),
      shows: (place) => places.parse(place)?.part === current,
    };
  }

  #linksOf(page: number, { links }: DrawnPage, { left, top }: Box): PageLink[] {
    return links.flatMap(({ label = 'Link', url = '', dest, box }, number) => {
      const address = outsideUrl(url)?.href;
      const destination = dest ? { place: this.index.placeOf(page, dest) } : address && { address };
      const boxes = [{ ...box, left: left + box.left, top: top + box.top }];
      return destination ? [{ id: `${page} ${number}`, label, destination, boxes }] : [];
    });
  }
}

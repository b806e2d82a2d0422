import { overlaps, type Box, type Stage } from '../stage.ts';
import { type Span, TextMap } from '../text/text-map.ts';
import type { ChapterContent } from './chapter-content.ts';
import { MISSING_PICTURE, notice } from './notices.ts';

/** Applies on top of the page's own policy, under which a book's relative addresses would reach the server. */
const CHAPTER_POLICY = [
  "default-src 'none'",
  'img-src blob: data:',
  'font-src blob: data:',
  "style-src 'unsafe-inline'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const EMPTY_PAGE = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${CHAPTER_POLICY}">`;

/** An element that may get a control, with the span of text that it takes. */
interface Pressable extends Span {
  element: Element;
  index: number;
}

/** A sandboxed frame that holds one chapter. It stays hidden until `reveal`. */
export class ChapterFrame {
  readonly element: HTMLIFrameElement;
  readonly document: Document;
  readonly content: ChapterContent;
  readonly map: TextMap;
  /** The tables and formulas that show smaller than they are. */
  shrunk = new Set<Element>();
  readonly #stage: Stage;
  readonly #pressables: Pressable[];

  private constructor(stage: Stage, element: HTMLIFrameElement, content: ChapterContent, defaults: string) {
    if (!element.contentDocument) throw new Error('The frame for the book did not open.');
    this.#stage = stage;
    this.element = element;
    this.document = element.contentDocument;
    this.content = content;
    this.#fill(defaults);
    this.map = new TextMap(content.body);
    const figures = content.body.querySelectorAll(':is(table, math):not(table *), img, svg:not(svg *)');
    this.#pressables = [...figures, ...content.links.keys(), ...content.recordings.keys()].map(
      (element, index) => {
        const start = this.map.offsetOf(element);
        // Each element within it may count as a unit of text.
        const end = start + element.textContent.length + element.getElementsByTagName('*').length;
        return { element, index, start, end };
      },
    );
  }

  /** `defaults` is CSS to put before the chapter's own. */
  static async open(stage: Stage, content: ChapterContent, defaults: string): Promise<ChapterFrame> {
    const element = document.createElement('iframe');
    // The shared origin lets the page measure the text. Never add allow-scripts beside it.
    element.setAttribute('sandbox', 'allow-same-origin');
    element.setAttribute('scrolling', 'no');
    element.title = 'Page of the book';
    element.tabIndex = -1;
    element.style.visibility = 'hidden';
    element.srcdoc = EMPTY_PAGE;
    await new Promise((resolve) => {
      element.addEventListener('load', resolve, { once: true });
      stage.element.append(element);
    });
    return new ChapterFrame(stage, element, content, defaults);
  }

  /** The sanitized nodes themselves move in. Written out and parsed again, they could come back changed. */
  #fill(defaults: string): void {
    const { root, body, styles, links } = this.content;
    const page = this.document.documentElement;
    for (const attribute of [...root.attributes]) page.setAttributeNodeNS(attribute.cloneNode() as Attr);
    this.addStyle(defaults);
    for (const { css, media } of styles) this.addStyle(css).media = media;
    for (const link of links.keys()) link.setAttribute('role', 'link');
    this.document.body.replaceWith(body);
  }

  addStyle(css = ''): HTMLStyleElement {
    const style = this.document.createElement('style');
    style.textContent = css;
    return this.document.head.appendChild(style);
  }

  /** Resolves once pictures and fonts have stopped moving the text. */
  async settle(): Promise<void> {
    // Promises rather than listeners, which Safari never calls in a frame without scripts.
    await Promise.allSettled([...this.document.images].map((image) => image.decode()));
    for (const image of this.document.querySelectorAll<HTMLImageElement>('img:not([data-rf-broken])')) {
      // A drawing need not have a size of its own.
      if (image.naturalWidth > 0 || image.src.startsWith('data:image/svg')) continue;
      const description = image.alt.trim();
      image.before(
        notice(this.document, description ? `${MISSING_PICTURE} ${description}` : MISSING_PICTURE),
      );
      image.toggleAttribute('data-rf-broken');
      image.style.setProperty('display', 'none', 'important');
    }
    // A font starts to load only when a layout needs it.
    this.document.body.getBoundingClientRect();
    await Promise.allSettled(
      [...this.document.fonts].filter((font) => font.status === 'loading').map((font) => font.loaded),
    );
  }

  get isRevealed(): boolean {
    return this.element.style.visibility === '';
  }

  reveal(): void {
    this.element.style.visibility = '';
  }

  moveTo(box: Box): void {
    for (const side of ['left', 'top', 'width', 'height'] as const)
      this.element.style[side] = `${box[side]}px`;
  }

  /** From the frame's coordinates to the stage's, without the boxes that lie past the frame's edge. */
  onStage(boxes: DOMRect[]): Box[] {
    const { clientWidth: width, clientHeight: height } = this.element;
    const outer = this.#stage.boxOf(this.element.getBoundingClientRect());
    const scale = outer.width / width;
    return boxes
      .filter((box) => box.width > 0 && box.height > 0 && overlaps(box, { left: 0, top: 0, width, height }))
      .map((box) => ({
        left: outer.left + box.left * scale,
        top: outer.top + box.top * scale,
        width: box.width * scale,
        height: box.height * scale,
      }));
  }

  pressablesIn(span: Span): Pressable[] {
    return this.#pressables.filter(({ start, end }) => start <= span.end && end >= span.start);
  }
}

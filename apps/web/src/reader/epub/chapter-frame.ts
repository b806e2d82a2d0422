import type { Target } from '@rainforest/client/formats/references';
import type { PageLink } from '../renderer.ts';
import type { ChapterContent } from './chapter-content.ts';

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

export interface FrameLink extends Omit<PageLink, 'destination'> {
  leadsTo: Target | URL;
}

/** A sandboxed frame that holds one chapter. It stays hidden until `reveal`. */
export class ChapterFrame {
  readonly element: HTMLIFrameElement;
  readonly document: Document;
  readonly content: ChapterContent;

  private constructor(element: HTMLIFrameElement, document: Document, content: ChapterContent) {
    this.element = element;
    this.document = document;
    this.content = content;
  }

  /** `defaults` is CSS to put before the chapter's own. */
  static async open(stage: HTMLElement, content: ChapterContent, defaults: string): Promise<ChapterFrame> {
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
      stage.append(element);
    });
    if (!element.contentDocument) throw new Error('The frame for the book did not open.');

    const frame = new ChapterFrame(element, element.contentDocument, content);
    frame.#fill(defaults);
    return frame;
  }

  /** The sanitized nodes themselves move in. Written out and parsed again, they could come back changed. */
  #fill(defaults: string): void {
    const { root, body, styles, links } = this.content;
    const page = this.document.documentElement;
    for (const attribute of [...root.attributes])
      page.setAttributeNodeNS(root.removeAttributeNode(attribute));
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
    // A font starts to load only when a layout needs it.
    this.document.body.getBoundingClientRect();
    await Promise.allSettled(
      [...this.document.fonts].filter((font) => font.status === 'loading').map((font) => font.loaded),
    );
  }

  reveal(): void {
    this.element.style.visibility = '';
  }

  linksInView(): FrameLink[] {
    const { clientWidth, clientHeight, parentElement } = this.element;
    const outer = this.element.getBoundingClientRect();
    const stage = parentElement?.getBoundingClientRect() ?? outer;
    const scale = outer.width / clientWidth;
    return [...this.content.links].flatMap(([link, leadsTo]) => {
      const boxes = [link, ...link.querySelectorAll('img')]
        .flatMap((part) => [...part.getClientRects()])
        .filter(
          (box) =>
            box.right > 1 && box.left < clientWidth - 1 && box.bottom > 1 && box.top < clientHeight - 1,
        )
        .filter((box) => box.width > 0 && box.height > 0)
        .map((box) => ({
          left: outer.left - stage.left + box.left * scale,
          top: outer.top - stage.top + box.top * scale,
          width: box.width * scale,
          height: box.height * scale,
        }));
      const label = link.textContent.trim() || link.querySelector('img')?.alt.trim();
      return boxes.length > 0 ? [{ label: label?.length ? label : 'Link', leadsTo, boxes }] : [];
    });
  }
}

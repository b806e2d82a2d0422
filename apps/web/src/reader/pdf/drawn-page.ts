import type { PageViewport, PDFPageProxy } from 'pdfjs-dist';
import type { Box } from '../stage.ts';
import { TextMap } from '../text/text-map.ts';
import type { PdfLibrary } from './pdf-file.ts';
import type { PdfDestination } from './pdf-index.ts';
import styles from './pdf.module.css';

/** Safari draws nothing on a larger canvas. */
const MOST_PIXELS = 4096 * 4096;

export interface PdfLink {
  label: string | undefined;
  url: string | undefined;
  dest: PdfDestination | undefined;
  /** From the page's corner. */
  box: Box;
}

export interface DrawnPage {
  element: HTMLElement;
  width: number;
  /** Its height over its width. */
  aspect: number;
  map: TextMap;
  links: PdfLink[];
  release(): void;
}

interface Annotation {
  subtype: string;
  rect: [number, number, number, number];
  url?: string;
  dest?: PdfDestination;
  overlaidText?: string;
}

/** A picture of the page, under unseen text that can be selected, found and read aloud. */
export async function drawPage(library: PdfLibrary, page: PDFPageProxy, width: number): Promise<DrawnPage> {
  const viewport = page.getViewport({ scale: width / page.getViewport({ scale: 1 }).width });
  const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * viewport.height)));
  const element = pageElement(page.pageNumber, width, viewport.height);
  element.style.setProperty('--total-scale-factor', String(viewport.scale * viewport.userUnit));

  const canvas = element.appendChild(document.createElement('canvas'));
  canvas.width = Math.floor(width * density);
  canvas.height = Math.floor(viewport.height * density);
  const container = element.appendChild(document.createElement('div'));
  container.className = styles.text ?? '';

  const [annotations] = await Promise.all([
    page.getAnnotations() as Promise<Annotation[]>,
    page.render({ canvas, viewport, transform: [density, 0, 0, density, 0, 0] }).promise,
    new library.TextLayer({ textContentSource: page.streamTextContent(), container, viewport }).render(),
  ]);
  return {
    element,
    width,
    aspect: viewport.height / width,
    map: new TextMap(container),
    links: annotations.filter(({ subtype }) => subtype === 'Link').map((link) => linkOf(link, viewport)),
    release() {
      element.remove();
      // Safari keeps a canvas's memory until it is emptied.
      canvas.width = canvas.height = 0;
      page.cleanup();
    },
  };
}

/** Stands in for a page that cannot be drawn, so that she can read on past it. */
export function damagedPage(number: number, width: number, aspect: number): DrawnPage {
  const element = pageElement(number, width, width * aspect);
  const message = element.appendChild(document.createElement('p'));
  message.textContent = `Page ${number} is damaged and cannot be shown.`;
  return {
    element,
    width,
    aspect,
    map: new TextMap(document.createElement('div')),
    links: [],
    release() {
      element.remove();
    },
  };
}

function pageElement(number: number, width: number, height: number): HTMLElement {
  const element = document.createElement('div');
  Object.assign(element, { className: styles.page, role: 'group', ariaLabel: `Page ${number}` });
  Object.assign(element.style, { width: `${width}px`, height: `${height}px`, visibility: 'hidden' });
  return element;
}

function linkOf({ rect, url, dest, overlaidText }: Annotation, viewport: PageViewport): PdfLink {
  const [x1, y1] = viewport.convertToViewportPoint(rect[0], rect[1]) as [number, number];
  const [x2, y2] = viewport.convertToViewportPoint(rect[2], rect[3]) as [number, number];
  return {
    label: overlaidText?.trim() ? overlaidText : url,
    url,
    dest,
    box: {
      left: Math.min(x1, x2),
      top: Math.min(y1, y2),
      width: Math.abs(x2 - x1),
      height: Math.abs(y2 - y1),
    },
  };
}

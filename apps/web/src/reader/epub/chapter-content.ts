import {
  type Chapter,
  decodeText,
  type Epub,
  leadsOutside,
  MAX_CHAPTER_BYTES,
  rasterType,
  resolveReference,
  type Target,
} from '@rainforest/ebook';
import { outsideUrl } from '../renderer.ts';
import type { Size } from '../stage.ts';
import { TextMap } from '../text/text-map.ts';
import { loadStyles, styleSources } from './book-styles.ts';
import { parseChapter } from './parse-chapter.ts';
import type { ChapterResources } from './resources.ts';
import { sanitize } from './sanitize.ts';

const XLINK = 'http://www.w3.org/1999/xlink';

/** A chapter that is safe to show: it runs nothing, and each address in it is `blob:` or `data:`. */
export interface ChapterContent {
  root: HTMLElement;
  body: HTMLElement;
  styles: { css: string; media: string }[];
  /** Where each link led before it lost its `href`: into the book, or to an outside address. */
  links: Map<Element, Target | URL>;
  /** What a fixed page says of its size. */
  size: Size | undefined;
}

export async function loadChapter(
  epub: Epub,
  { path, fixed }: Chapter,
  resources: ChapterResources,
): Promise<ChapterContent> {
  const document = await readChapter(epub, path);
  const size = statedSize(document);
  const sources = styleSources(document);
  sanitize(document);

  const root = document.documentElement;
  const body = bodyOf(document);
  const links = new Map<Element, Target | URL>();
  const pictures: Promise<void>[] = [];
  for (const element of document.querySelectorAll('[src], [*|href]')) {
    const reference = takeReference(element);
    const name = element.localName;
    if (name === 'a') {
      const destination = leadsOutside(reference)
        ? outsideUrl(reference)
        : resolveReference(epub.archive, path, reference);
      if (destination) links.set(element, destination);
    } else if (name === 'img' || name === 'image') {
      pictures.push(
        resources.url(path, reference, 'picture').then((url) => {
          if (url) element.setAttribute(name === 'img' ? 'src' : 'href', url);
        }),
      );
    } else if (reference.startsWith('#') && element instanceof SVGElement) {
      element.setAttribute('href', reference);
    }
  }
  dropOutsidePaint(document);

  const [styles] = await Promise.all([
    loadStyles({ document, path, fixed, resources }, sources),
    ...pictures,
  ]);
  return { root, body, styles, links, size };
}

/** A chapter's text as it would show, without fetching its pictures and styles. */
export async function loadChapterText(epub: Epub, { path }: Chapter): Promise<TextMap> {
  const document = await readChapter(epub, path);
  sanitize(document);
  return new TextMap(bodyOf(document));
}

async function readChapter(epub: Epub, path: string): Promise<Document> {
  const bytes = await epub.read(path, MAX_CHAPTER_BYTES);
  return parseChapter(
    rasterType(bytes) ? `<img alt="" src="/${encodeURIComponent(path)}">` : decodeText(bytes),
  );
}

function bodyOf(document: Document): HTMLElement {
  const root = document.documentElement;
  return root.querySelector('body') ?? root.appendChild(document.createElement('body'));
}

/** Removes every address from an element, and returns the one that counted. */
function takeReference(element: Element): string {
  const reference =
    element.getAttribute('src') ?? element.getAttribute('href') ?? element.getAttributeNS(XLINK, 'href');
  for (const attribute of [...element.attributes]) {
    if (/(?:^|:)(?:src|href)$/i.test(attribute.name)) element.removeAttributeNode(attribute);
  }
  return reference ?? '';
}

/** In SVG, attributes such as `fill` and `mask` take an address too. */
function dropOutsidePaint(document: Document): void {
  for (const element of document.querySelectorAll('svg, svg *')) {
    for (const attribute of [...element.attributes]) {
      if (
        attribute.name !== 'style' &&
        attribute.name !== 'href' &&
        /url\((?![\s"']*#)/i.test(attribute.value)
      ) {
        element.removeAttributeNode(attribute);
      }
    }
  }
}

function statedSize(document: Document): Size | undefined {
  const viewport = document.querySelector('meta[name="viewport"]')?.getAttribute('content') ?? '';
  const svg = document.querySelector('body > svg:only-child');
  const viewBox =
    svg
      ?.getAttribute('viewBox')
      ?.trim()
      .split(/[\s,]+/) ?? [];
  return [
    ['width', 'height'].map((side) => new RegExp(`\\b${side}\\s*=\\s*([\\d.]+)`).exec(viewport)?.[1]),
    viewBox.slice(2),
    ['width', 'height'].map((side) => svg?.getAttribute(side)?.replace('px', '')),
  ]
    .map(([width, height]) => ({ width: Number(width), height: Number(height) }))
    .find(({ width, height }) => width > 0 && height > 0);
}

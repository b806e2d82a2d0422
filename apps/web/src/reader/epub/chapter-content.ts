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
import { hasCode } from '@rainforest/protocol/errors';
import { outsideUrl, type Playable } from '../renderer.ts';
import type { Size } from '../stage.ts';
import { TextMap } from '../text/text-map.ts';
import { loadStyles, styleSources } from './book-styles.ts';
import { replaceEmbedded } from './embedded.ts';
import { refersToNote } from './notes.ts';
import { MISSING_PICTURE, notice } from './notices.ts';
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
  /** The links that the book marks, or sets, as references to notes. */
  noteMarks: Set<Element>;
  /** By the notice that stands for each. */
  recordings: Map<Element, Playable>;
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
  const recordings = new Map<Element, Playable>();
  for (const [standIn, { references, ...recording }] of replaceEmbedded(document))
    recordings.set(standIn, { ...recording, files: resources.recordings(path, references) });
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
  for (const image of body.querySelectorAll('image:not([href])'))
    image.closest('svg:not(svg *)')?.before(notice(document, MISSING_PICTURE));
  const noteMarks = new Set([...links.keys()].filter(refersToNote));
  return { root, body, styles, links, noteMarks, recordings, size };
}

/** A chapter's text as it would show, without fetching its pictures and styles. */
export async function loadChapterText(epub: Epub, { path }: Chapter): Promise<TextMap> {
  const document = await readChapter(epub, path);
  replaceEmbedded(document);
  sanitize(document);
  return new TextMap(bodyOf(document));
}

async function readChapter(epub: Epub, path: string): Promise<Document> {
  let reason = 'It is in a format that this reader lacks.';
  try {
    const bytes = await epub.read(path, MAX_CHAPTER_BYTES);
    if (rasterType(bytes) || epub.typeOf(path) === 'image/avif')
      return parseChapter(`<img alt="" src="/${encodeURIComponent(path)}">`);
    const text = decodeText(bytes);
    const isBinary = text.slice(0, 256).includes('\0') && !text.trimStart().startsWith('<');
    if (!isBinary) return parseChapter(text);
  } catch (error) {
    // She can read on past it. A failure to download is thrown, as it can be tried again.
    if (!hasCode(error, 'BAD_INPUT', 'TOO_LARGE')) throw error;
    reason = error.message;
  }
  const document = parseChapter('');
  bodyOf(document).append(notice(document, `This part of the book cannot be shown. ${reason}`));
  return document;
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

import { ADDED, notice } from './notices.ts';
import { XHTML } from './parse-chapter.ts';

/** A sound or a film, as a chapter refers to it. */
export interface Recording {
  kind: 'audio' | 'video';
  /** In the book's order of preference. */
  references: string[];
  /** What the book says in its place. */
  fallback: string;
}

const CANNOT_SHOW = 'The book has something here that this reader cannot show.';

/**
 * Replaces what the sanitizer would drop without a trace by its fallback, a link or a notice.
 * Returns the recordings by the notices that stand for them.
 */
export function replaceEmbedded(chapter: Document): Map<Element, Recording> {
  const recordings = new Map<Element, Recording>();
  const hasScripts = chapter.querySelector('script') !== null;
  for (const element of chapter.querySelectorAll(
    'body :is(audio, video, iframe, embed, object, canvas, noscript)',
  )) {
    if (!element.isConnected) continue;
    const name = element.localName;
    const address = element.getAttribute('src') ?? element.getAttribute('data') ?? '';
    const kind =
      /^(?:audio|video)\b/.exec(name)?.[0] ??
      /^(?:audio|video)\b/.exec(element.getAttribute('type') ?? '')?.[0];
    const hasFallback =
      element.textContent.trim() !== '' || element.querySelector('img, svg, object, embed') !== null;
    if (kind === 'audio' || kind === 'video') {
      const sources = [...element.querySelectorAll('source')].map(
        (source) => source.getAttribute('src') ?? '',
      );
      const standIn = notice(chapter, kind === 'audio' ? '▶ Play the sound' : '▶ Play the video');
      const references = [address, ...sources].filter(Boolean);
      recordings.set(standIn, { kind, references, fallback: element.textContent.trim() });
      standIn.id = element.id;
      // An object's fallback has always been part of the chapter's text.
      if (name === 'object') element.before(standIn);
      else element.replaceWith(standIn);
    } else if (name === 'noscript') {
      const fallback = chapter.createElementNS(XHTML, 'span');
      fallback.setAttribute(ADDED, 'fallback');
      fallback.append(...element.childNodes);
      element.replaceWith(fallback);
    } else if (name === 'canvas' && hasFallback) {
      element.replaceWith(...element.childNodes);
    } else if (name === 'iframe' || name === 'embed' || name === 'canvas') {
      // Stored places count the white space in a canvas or an object.
      element.replaceWith(notice(chapter, CANNOT_SHOW), ...(name === 'canvas' ? element.childNodes : []));
    } else if (!hasFallback && !element.getAttribute('type')?.startsWith('image/')) {
      element.before(notice(chapter, CANNOT_SHOW));
    }
  }
  const body = chapter.querySelector('body');
  if (hasScripts && body && isBlank(body))
    body.append(notice(chapter, 'This page is drawn by a script, and a book’s scripts never run here.'));
  return recordings;
}

function isBlank(body: Element): boolean {
  return [body, ...body.querySelectorAll(':not(script, style)')].every(
    ({ localName, childNodes }) =>
      !/^(?:img|svg|object)$/.test(localName) &&
      ![...childNodes].some((node) => node instanceof Text && node.data.trim()),
  );
}

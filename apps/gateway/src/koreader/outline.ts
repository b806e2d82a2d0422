// An EPUB's elements, without their words. It is all that is needed to translate a place, so a sync never opens the book.
import type { ByteSource } from '@rainforest/client';
import {
  attribute,
  descendants,
  type Epub,
  type MarkupElement,
  openEpub,
  readMarkup,
} from '@rainforest/ebook';
import { ignoring } from '@rainforest/protocol/errors';

/** An element, or `text()`, with where it starts in its chapter's text, counted as the page counts. */
export type OutlineNode = [name: string, start: number, children?: OutlineNode[]];

export interface ChapterOutline {
  /** KOReader's number for it: its place in the spine, from 1. */
  fragment: number;
  /** Its share of the book's progress, in bytes. */
  weight: number;
  length: number;
  nodes: OutlineNode[];
}

export const TEXT = 'text()';

// These follow the scheme `epub1` in docs/specifications/book-handling.md.
const STARTS_A_LINE = /^(?:br|p|div|h[1-6]|li|dt|dd|td|th|pre|blockquote|figcaption|caption|text)$/;
const PICTURES = /^(?:img|svg)$/;
const UNSHOWN =
  /^(?:rt|rp|annotation|annotation-xml|title|desc|script|style|template|case|audio|video|iframe|noscript|foreignobject)$/;

export async function outlineOf(file: ByteSource): Promise<ChapterOutline[]> {
  const epub = await openEpub(file);
  const spine = spinePaths(epub);
  const outline: ChapterOutline[] = [];
  for (const { path, linear } of epub.chapters) {
    const last = outline.at(-1)?.fragment ?? 0;
    // A chapter that is a picture, or that cannot be parsed, is still found by its start.
    const markup = /\.(?:jpe?g|png|gif|webp)$/i.test(path)
      ? undefined
      : await readMarkup(epub.archive, path).catch(ignoring('TOO_LARGE', 'BAD_INPUT'));
    outline.push({
      fragment: Math.max(spine.indexOf(path, last), last) + 1,
      weight: linear ? epub.archive.sizeOf(path) : 0,
      ...nodesOf(descendants(markup, 'body')[0]),
    });
  }
  return outline;
}

/** KOReader also counts what the manifest names but the archive lacks. */
function spinePaths({ packageDocument, manifest }: Epub): (string | undefined)[] {
  const named = new Set(descendants(packageDocument, 'item').map((item) => attribute(item, 'id')));
  const paths = new Map(manifest.map(({ id, path }) => [id, path]));
  return descendants(packageDocument, 'itemref')
    .map((itemref) => attribute(itemref, 'idref') ?? '')
    .filter((id) => named.has(id))
    .map((id) => paths.get(id));
}

function nodesOf(body: MarkupElement | undefined): Pick<ChapterOutline, 'length' | 'nodes'> {
  let length = 0;
  function within({ children }: MarkupElement): OutlineNode[] {
    const nodes: OutlineNode[] = [];
    for (const child of children) {
      const start = length;
      if (typeof child === 'string') {
        if (nodes.at(-1)?.[0] !== TEXT) nodes.push([TEXT, start]);
        length += child.replaceAll('\r\n', '\n').length;
      } else if (UNSHOWN.test(child.name)) nodes.push([child.name, start]);
      else {
        length += Number(PICTURES.test(child.name) || STARTS_A_LINE.test(child.name));
        nodes.push([child.name, start, within(child)]);
      }
    }
    return nodes;
  }
  const nodes = body ? within(body) : [];
  return { length, nodes };
}

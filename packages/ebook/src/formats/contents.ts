import { hasCode } from '@rainforest/protocol/errors';
import { tidyLine } from './lines.ts';
import type { Epub } from './epub.ts';
import {
  attribute,
  childElements,
  descendants,
  readMarkup,
  textOf,
  tokens,
  type MarkupElement,
} from './markup.ts';
import { resolveReference, type Target } from './references.ts';

const MAX_LABEL = 300;

export interface ContentsEntry {
  label: string;
  /** 0 at the top level. */
  depth: number;
  target: Target;
}

type Link = [label: string, reference: string | undefined, depth: number];
type LinksIn = (document: MarkupElement) => Link[];

/** The book's contents in order, less the entries that lead to no chapter. Empty if it has none. */
export function readContents(epub: Epub): Promise<ContentsEntry[]> {
  return readList(epub, navLinks, (document) => ncxLinks(document, 'navpoint'));
}

/** Where each page of the printed edition starts. Empty if the book does not say. */
export function readPageList(epub: Epub): Promise<ContentsEntry[]> {
  return readList(epub, navPages, (document) => ncxLinks(document, 'pagetarget'));
}

async function readList(epub: Epub, inNav: LinksIn, inNcx: LinksIn): Promise<ContentsEntry[]> {
  const chapters = new Set(epub.chapters.flatMap(({ path, standsFor }) => [path, standsFor]));
  const tables = [
    [epub.manifest.find((item) => item.properties.includes('nav'))?.path, inNav],
    [epub.manifest.find((item) => item.mediaType.includes('dtbncx'))?.path, inNcx],
    [epub.archive.paths.find((path) => /\.ncx$/i.test(path)), inNcx],
  ] as const;

  for (const [index, [path, linksIn]] of tables.entries()) {
    if (path === undefined || path === tables[index - 1]?.[0]) continue;
    try {
      const entries = linksIn(await readMarkup(epub.archive, path)).flatMap(([label, reference, depth]) => {
        const target = resolveReference(epub.archive, path, reference);
        return target && chapters.has(target.path)
          ? [{ label: tidyLine(label, MAX_LABEL) || 'Untitled', depth, target }]
          : [];
      });
      if (entries.length > 0) return entries;
    } catch (error) {
      // A book can be read without its contents.
      if (!hasCode(error, 'BAD_INPUT', 'TOO_LARGE')) throw error;
    }
  }
  return [];
}

function navLinks(document: MarkupElement): Link[] {
  const navs = descendants(document, 'nav');
  const nav = navs.find((nav) => tokens(nav, 'type').includes('toc')) ?? navs[0] ?? document;
  return nested(nav, 'li').map(([item, depth]) => {
    const [label] = descendants(item, 'a', 'span');
    // A heading with no link of its own leads to the first entry under it.
    return [textOf(label), attribute(descendants(item, 'a')[0], 'href'), depth];
  });
}

function navPages(document: MarkupElement): Link[] {
  const nav = descendants(document, 'nav').find((nav) => tokens(nav, 'type').includes('page-list'));
  return (nav ? descendants(nav, 'a') : []).map((link) => [textOf(link), attribute(link, 'href'), 0]);
}

function ncxLinks(document: MarkupElement, entry: string): Link[] {
  return nested(document, entry).map(([point, depth]) => {
    const child = (name: string): MarkupElement | undefined =>
      childElements(point).find((element) => element.name === name);
    return [textOf(child('navlabel')), attribute(child('content'), 'src'), depth];
  });
}

/** Each element of that name, with the number of such elements around it. */
function nested(parent: MarkupElement, name: string, depth = 0): [MarkupElement, number][] {
  return childElements(parent).flatMap((child): [MarkupElement, number][] =>
    child.name === name ? [[child, depth], ...nested(child, name, depth + 1)] : nested(child, name, depth),
  );
}

// KOReader's places and the page's, each in the other's terms. Where they cannot agree exactly, the result is a little
// earlier, so that she misses no word.
import type { BookFormat, Position } from '@rainforest/client';
import { type ChapterOutline, type OutlineNode, TEXT } from './outline.ts';

/** One version of a file. */
export interface Layout {
  format: BookFormat;
  contentId: string;
  /** Empty unless it is an EPUB. */
  outline: ChapterOutline[];
}

/** Undefined if the page has no such place. KOReader's `progress` is a page's number, or a path to a node. */
export function placeOf({ format, outline }: Layout, progress: string): string | undefined {
  if (/^[1-9]\d{0,8}$/.test(progress)) {
    const page = Number(progress) - 1;
    return format === 'PDF' ? `pdf1/${page}/@0.00000` : format === 'CBZ' ? `cbz1/${page}/0` : undefined;
  }
  const [isPointer, fragment = '1', path = '', within = '0'] =
    /^\/body(?:\[1\])?\/DocFragment(?:\[(\d+)\])?(?:\/body(?:\[1\])?(\/.*?)?)?(?:\.(\d{1,9}))?$/.exec(
      progress,
    ) ?? [];
  const part = isPointer ? outline.findIndex((chapter) => chapter.fragment === Number(fragment)) : -1;
  const chapter = outline[part];
  if (!chapter) return undefined;
  let node: OutlineNode = ['body', 0, chapter.nodes];
  for (const step of path.split('/').slice(1)) {
    const [, name, number = '1'] = /^([^[]*)(?:\[(\d+)\])?$/.exec(step) ?? [];
    const child = node[2]?.filter(([each]) => each === name?.toLowerCase())[Number(number) - 1];
    if (!child) break;
    node = child;
  }
  const offset = node[1] + (node[0] === TEXT ? Number(within) : 0);
  return `epub1/${part}/${Math.max(0, Math.min(offset, chapter.length - 1))}`;
}

/** Undefined if KOReader could not go there. `fileId` is the version of a position that names none. */
export function progressOf(layout: Layout, position: Position, fileId: string): string | undefined {
  const { format, contentId, outline } = layout;
  const [, scheme, part, offset] = /^(\w+)\/(\d+)\/(\d+)?/.exec(position.place) ?? [];
  if (format === 'PDF' || format === 'CBZ')
    return scheme === `${format.toLowerCase()}1` ? String(Number(part) + 1) : undefined;
  const isExact = scheme === 'epub1' && offset !== undefined && (position.contentId ?? fileId) === contentId;
  const chapter = isExact ? outline[Number(part)] : undefined;
  return chapter ? pointerAt(chapter, Number(offset)) : pointerAtShare(outline, position.progress);
}

function pointerAtShare(outline: ChapterOutline[], share: number): string | undefined {
  const chapters = outline.filter(({ weight }) => weight > 0);
  let rest = share * chapters.reduce((sum, { weight }) => sum + weight, 0);
  for (const chapter of chapters) {
    if (rest < chapter.weight || chapter === chapters.at(-1))
      return pointerAt(chapter, (rest / chapter.weight) * chapter.length);
    rest -= chapter.weight;
  }
  return undefined;
}

/** It names an element, since KOReader drops some white space and so numbers texts and their letters in its own way. */
function pointerAt({ fragment, nodes }: ChapterOutline, offset: number): string {
  let pointer = `/body/DocFragment[${fragment}]/body`;
  for (let siblings = nodes; ;) {
    const at = siblings.findLastIndex(([, start, children]) => children && start <= offset);
    const [name, , children] = siblings[at] ?? [];
    if (!children) return pointer;
    pointer += `/${name}[${siblings.slice(0, at + 1).filter(([each]) => each === name).length}]`;
    // KOReader rebuilds what is inside a drawing or a formula.
    if (name === 'svg' || name === 'math') return pointer;
    siblings = children;
  }
}

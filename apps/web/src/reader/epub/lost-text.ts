import type { PageBox } from './page-styles.ts';

/** Where a chapter's words can be seen. It is measured with the first page in the frame. */
export interface Area extends PageBox {
  leftward: boolean;
  paged: boolean;
}

/** What an element takes over from those around it. */
interface Setting {
  /** For each that cuts off its content, the boxes within which it shows. */
  clips: DOMRect[][];
  block: Element;
  /** In a box that is narrow by design, such as a float, or in a table's cell. */
  narrow: 'aside' | 'cell' | undefined;
}

const WORD = /[\p{L}\p{N}]+/gu;
/** These are seen whole or not at all. */
const FIGURES = /^(?:img|svg|math)$/;
/** In pixels. */
const THINNEST_LINE = 3;
const CELL = 64;

/**
 * Finds the text and figures that no page would show: those that lie off the page, are cut off by a box around them,
 * are printed over other text, or are squeezed to a few letters a line. It goes by where they lie, whatever styles put them there.
 */
export function findLost(chapter: Document, area: Area): Set<Node> {
  const lost = new Set<Node>();
  const range = chapter.createRange();
  const isOnAPage = pageTest(chapter.documentElement, area);
  const printed = new Overprints(area.vertical);
  const line = (area.vertical ? area.height : area.width) / area.columns - area.gap;

  function shows(box: DOMRect, { clips }: Setting, slack: number): boolean {
    return isOnAPage(box, slack) && clips.every((parts) => parts.some((part) => holds(part, box, slack)));
  }

  function linesShow(boxes: DOMRect[], setting: Setting): boolean {
    const thickness = (box: DOMRect): number => (area.vertical ? box.width : box.height);
    // A line's box reaches further than its letters do.
    const slack = (box: DOMRect): number => Math.min(box.width, box.height, 36) / 4;
    return (
      boxes.length > 0 &&
      boxes.every((box) => thickness(box) >= THINNEST_LINE && shows(box, setting, slack(box)))
    );
  }

  function boxesOf(text: Text, start: number, end: number): DOMRect[] {
    range.setStart(text, start);
    range.setEnd(text, end);
    return [...range.getClientRects()].filter(({ width, height }) => width > 0 && height > 0);
  }

  function isSqueezed(boxes: DOMRect[], { block, narrow }: Setting): boolean {
    if (narrow === 'cell' || boxes.length < 2) return false;
    if (boxes.some((box) => (area.vertical ? box.height : box.width) > line / 2)) return false;
    const em = parseFloat(getComputedStyle(block).fontSize);
    return roomIn(block, area.vertical) < Math.min(line / 2, (narrow ? 3 : 10) * em);
  }

  function checkText(text: Text, setting: Setting): void {
    if (text.data.search(WORD) < 0) return;
    const boxes = boxesOf(text, 0, text.length);
    // Spaces may hang past the end of a line, so only a word that is out of view counts.
    const isWhole =
      linesShow(boxes, setting) ||
      [...text.data.matchAll(WORD)].every(({ 0: word, index }) =>
        linesShow(boxesOf(text, index, index + word.length), setting),
      );
    if (!isWhole || isSqueezed(boxes, setting)) lost.add(text);
    else for (const box of boxes) for (const under of printed.add(text, box)) lost.add(under).add(text);
  }

  function visit(element: Element, outer: Setting): void {
    const style = getComputedStyle(element);
    if (style.display === 'none' || /^r[tp]$/.test(element.localName)) return;
    const isVisible = style.visibility === 'visible';
    if (FIGURES.test(element.localName)) {
      const boxes = [...element.getClientRects()].filter(({ width, height }) => width > 1 && height > 1);
      if (isVisible && !boxes.every((box) => shows(box, outer, 4))) lost.add(element);
      return;
    }
    const setting = settingIn(element, style, outer);
    for (const child of element.childNodes) {
      if (child.nodeType === Node.ELEMENT_NODE) visit(child as Element, setting);
      else if (child.nodeType === Node.TEXT_NODE && isVisible) checkText(child as Text, setting);
    }
  }

  visit(chapter.body, { clips: [], block: chapter.documentElement, narrow: undefined });
  return lost;
}

/** The length of a line in a block. */
export function roomIn(block: Element, vertical: boolean): number {
  const { paddingInlineStart, paddingInlineEnd } = getComputedStyle(block);
  const [box] = block.getClientRects();
  const length = (vertical ? box?.height : box?.width) ?? 0;
  return length - parseFloat(paddingInlineStart) - parseFloat(paddingInlineEnd);
}

export function isInline({ display }: CSSStyleDeclaration): boolean {
  return /^(?:inline|contents|ruby.*|math)$/.test(display);
}

function settingIn(element: Element, style: CSSStyleDeclaration, outer: Setting): Setting {
  const { display } = style;
  if (display === 'contents') return outer;
  // A shape cannot be measured, so it counts as hiding all.
  const isShaped = style.clipPath !== 'none' || style.getPropertyValue('clip') !== 'auto';
  const isCut = style.overflow !== 'visible';
  const clips = isShaped ? [[]] : isCut ? [...outer.clips, [...element.getClientRects()]] : outer.clips;
  if (isInline(style)) return { ...outer, clips };
  const isAside = style.float !== 'none' || display.startsWith('inline') || style.position === 'absolute';
  const narrow = /^t[dh]$/.test(element.localName)
    ? 'cell'
    : (outer.narrow ?? (isAside ? 'aside' : undefined));
  return { clips, block: element, narrow };
}

/** Whether a box lies within one column, and that column is one that a turn or a scroll reaches. */
function pageTest(root: Element, area: Area): (box: DOMRect, slack: number) => boolean {
  const { width, height, vertical, leftward, paged } = area;
  const { scrollWidth, scrollHeight } = root;
  const pitch = (vertical ? height : width) / area.columns;
  const [length, depth] = vertical
    ? [paged ? scrollHeight : height, paged ? width : scrollWidth]
    : [paged ? scrollWidth : width, paged ? height : scrollHeight];
  return (box, slack) => {
    const x = leftward && (paged || vertical) ? root.clientWidth - box.right : box.left;
    const across = [x + slack, x + box.width - slack] as const;
    const down = [box.top + slack, box.bottom - slack] as const;
    const [[start, end], [head, foot]] = vertical ? [down, across] : [across, down];
    const isInOneColumn = Math.floor(start / pitch) === Math.floor(end / pitch);
    return start >= 0 && end <= length && isInOneColumn && head >= 0 && foot <= depth;
  };
}

function holds(outer: DOMRect, box: DOMRect, slack: number): boolean {
  return (
    box.left + slack >= outer.left &&
    box.right - slack <= outer.right &&
    box.top + slack >= outer.top &&
    box.bottom - slack <= outer.bottom
  );
}

/** The middles of the lines so far, filed by where they lie, so that each is compared only with its neighbours. */
class Overprints {
  readonly #vertical: boolean;
  readonly #cells = new Map<string, { text: Text; core: DOMRect }[]>();

  constructor(vertical: boolean) {
    this.#vertical = vertical;
  }

  /** Returns the text that the line is printed over. A line that collides is not filed, so no cell grows crowded. */
  add(text: Text, { x, y, width, height }: DOMRect): Text[] {
    const box = this.#vertical ? new DOMRect(y, x, height, width) : new DOMRect(x, y, width, height);
    const inset = 0.3 * box.height;
    if (box.width <= 2 * inset) return [];
    const core = new DOMRect(box.x + inset, box.y + inset, box.width - 2 * inset, box.height - 2 * inset);
    const keys: string[] = [];
    for (let column = Math.floor(core.left / (8 * CELL)); column * 8 * CELL < core.right; column++)
      for (let row = Math.floor(core.top / CELL); row * CELL < core.bottom; row++)
        keys.push(`${column} ${row}`);
    const under = keys
      .flatMap((key) => this.#cells.get(key) ?? [])
      .filter(
        ({ core: { left, right, top, bottom } }) =>
          left < core.right && right > core.left && top < core.bottom && bottom > core.top,
      );
    if (under.length === 0)
      for (const key of keys) this.#cells.set(key, [...(this.#cells.get(key) ?? []), { text, core }]);
    return under.map((each) => each.text);
  }
}

export interface Span {
  start: number;
  end: number;
}

interface Piece extends Span {
  node: Text | Element;
}

/** Stored places count on these three lists: a change needs a new scheme for them. */
const STARTS_A_LINE = /^(?:br|p|div|h[1-6]|li|dt|dd|td|th|pre|blockquote|figcaption|caption|text)$/;
const PICTURES = /^(?:img|svg)$/;
/** Readings set over a word, and descriptions that never show. */
const ASIDES = /^(?:rt|rp|annotation|title|desc)$/;

export const PICTURE = '\uFFFC';

/** A chapter's or page's text as one string, so that a spot in it is a number that no layout changes. */
export class TextMap {
  readonly text: string;
  readonly offsetOfId = new Map<string, number>();
  readonly #offsets = new Map<Element, number>();
  readonly #pieces: Piece[] = [];
  readonly #range: Range;

  constructor(root: Element) {
    this.#range = root.ownerDocument.createRange();
    const walker = root.ownerDocument.createTreeWalker(
      root,
      NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT,
      (node) =>
        !isText(node) && isAside(node as Element) ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_ACCEPT,
    );
    let text = '';
    while (walker.nextNode()) {
      const node = walker.currentNode as Text | Element;
      const start = text.length;
      if (isText(node)) text += node.data.replaceAll('\n', ' ');
      else if (PICTURES.test(node.localName)) text += PICTURE;
      if (text.length > start) this.#pieces.push({ node, start, end: text.length });
      if (isText(node)) continue;
      this.#offsets.set(node, start);
      if (node.id) this.offsetOfId.set(node.id, start);
      if (STARTS_A_LINE.test(node.localName)) text += '\n';
    }
    this.text = text;
  }

  /** Where an element starts. One that the text leaves out counts as where its neighbour or parent does. */
  offsetOf(element: Element): number {
    let near: Element | null = element;
    while (near && !this.#offsets.has(near)) near = near.previousElementSibling ?? near.parentElement;
    return (near && this.#offsets.get(near)) ?? 0;
  }

  /** The box of the first thing that shows at or after an offset. */
  boxAt(offset: number, end = this.text.length): DOMRect | undefined {
    const span = { start: offset, end };
    for (const piece of this.#piecesIn(span)) {
      const isBlank = isText(piece.node) && !/\S/.test(piece.node.data);
      const [box] = isBlank ? [] : this.#boxesOfPiece(piece, span);
      if (box) return box;
    }
    return undefined;
  }

  /** One for each line of each run of text. */
  boxesOf(span: Span): DOMRect[] {
    return [...this.#piecesIn(span)]
      .filter(({ node }) => isText(node))
      .flatMap((piece) => this.#boxesOfPiece(piece, span));
  }

  /** The first offset whose box passes a test that, once passed, holds to the span's end. */
  firstOffset(
    passes: (box: DOMRect) => boolean,
    { start, end }: Span = { start: 0, end: this.text.length },
  ): number {
    const steps = firstIndex(end - start, (step) => {
      const box = this.boxAt(start + step, end);
      return box === undefined || passes(box);
    });
    return start + steps;
  }

  *#piecesIn({ start, end }: Span): Generator<Piece> {
    const pieces = this.#pieces;
    for (let index = firstIndex(pieces.length, (each) => (pieces[each]?.end ?? 0) > start); ; index++) {
      const piece = pieces[index];
      if (!piece || piece.start >= end) return;
      yield piece;
    }
  }

  #boxesOfPiece({ node, start, end }: Piece, within: Span): DOMRect[] {
    if (isText(node)) {
      this.#range.setStart(node, Math.max(start, within.start) - start);
      this.#range.setEnd(node, Math.min(end, within.end) - start);
    }
    return [...(isText(node) ? this.#range : node).getClientRects()].filter(
      ({ width, height }) => width > 0 && height > 0,
    );
  }
}

/** Text as it is quoted: on one line, and without its pictures. */
export function asQuote(text: string): string {
  return text.replaceAll(PICTURE, '').replaceAll('\u00AD', '').replace(/\s+/g, ' ');
}

/** What the reader itself has put into a chapter is no part of its text. */
function isAside(element: Element): boolean {
  return ASIDES.test(element.localName) || element.hasAttribute('data-rf-added');
}

/** `instanceof` does not hold across frames. */
function isText(node: Node): node is Text {
  return node.nodeType === Node.TEXT_NODE;
}

export function firstIndex(count: number, passes: (index: number) => boolean): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

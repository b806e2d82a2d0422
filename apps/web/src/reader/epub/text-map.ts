interface Piece {
  node: Text | Element;
  start: number;
  length: number;
}

/** Counts a chapter's characters, a picture as one, so that a spot in it is a number that no layout changes. */
export class TextMap {
  readonly #pieces: Piece[] = [];
  readonly #range: Range;
  readonly #length: number;

  constructor(document: Document) {
    this.#range = document.createRange();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
    let start = 0;
    while (walker.nextNode()) {
      const node = walker.currentNode as Text | Element;
      const length = isText(node) ? node.length : Number(['img', 'svg'].includes(node.localName));
      if (isText(node) ? /\S/.test(node.data) : length > 0) this.#pieces.push({ node, start, length });
      start += length;
    }
    this.#length = start;
  }

  /** The box of the first thing that shows at or after an offset. */
  boxAt(offset: number): DOMRect | undefined {
    const first = firstIndex(this.#pieces.length, (index) => {
      const piece = this.#pieces[index];
      return piece !== undefined && piece.start + piece.length > offset;
    });
    for (const { node, start, length } of this.#pieces.slice(first)) {
      if (isText(node)) {
        this.#range.setStart(node, Math.max(0, offset - start));
        this.#range.setEnd(node, length);
      }
      const box = [...(isText(node) ? this.#range : node).getClientRects()].find(
        ({ width, height }) => width > 0 && height > 0,
      );
      if (box) return box;
    }
    return undefined;
  }

  /** The first offset whose box passes a test that, once passed, holds to the chapter's end. */
  firstOffset(passes: (box: DOMRect) => boolean): number {
    return firstIndex(this.#length, (offset) => {
      const box = this.boxAt(offset);
      return box === undefined || passes(box);
    });
  }
}

/** `instanceof` does not hold across frames. */
function isText(node: Node): node is Text {
  return node.nodeType === Node.TEXT_NODE;
}

function firstIndex(count: number, passes: (index: number) => boolean): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

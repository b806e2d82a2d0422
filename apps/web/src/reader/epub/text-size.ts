/** The root's size in a browser, for which a book's absolute sizes were chosen. In pixels. */
const USUAL = 16;
/** In rems. */
const SMALLEST = 0.6;

/**
 * Makes all text follow the root's size, and none of it too small to read.
 * It tries two sizes and looks at what stays behind, as a book can fix a size in many ways.
 */
export function makeTextFollow(chapter: Document): void {
  const root = chapter.documentElement;
  const elements = [...chapter.querySelectorAll<HTMLElement>('body, body :not(svg *, math *, br, img)')];
  function sizesAt(size: number): Map<Element | null, number> {
    root.style.setProperty('font-size', `${size}px`, 'important');
    return new Map(elements.map((element) => [element, parseFloat(getComputedStyle(element).fontSize)]));
  }
  const [usual, doubled] = [sizesAt(USUAL), sizesAt(2 * USUAL)];
  root.style.removeProperty('font-size');

  for (const element of elements) {
    const size = usual.get(element) ?? USUAL;
    const follows = (doubled.get(element) ?? 0) > 1.9 * size;
    const isTiny = size < SMALLEST * USUAL && element.localName !== 'rt' && hasOwnText(element);
    if (isTiny || (!follows && size > 0))
      element.style.setProperty('font-size', `${isTiny ? SMALLEST : size / USUAL}rem`, 'important');
  }
}

function hasOwnText({ childNodes }: Element): boolean {
  return [...childNodes].some((node) => node.nodeType === Node.TEXT_NODE && /\S/.test(node.nodeValue ?? ''));
}

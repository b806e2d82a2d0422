import { clamp } from '../stage.ts';

/** The root's size in a browser, for which a book's absolute sizes were chosen. In pixels. */
const USUAL = 16;
/** A size that is a share of the page counts as one of a page this large. */
const USUAL_PAGE = 800;
const PAGE_UNITS = ['--page-vw', '--page-vh'];
/** In rems. A letter that is larger may not fit on a page. */
const SMALLEST = 0.6;
const LARGEST = 6;

/**
 * Makes all text follow the root's size, and none of it too small or too large to read.
 * It tries two sizes and looks at what stays behind, as a book can fix a size in many ways.
 */
export function makeTextFollow(chapter: Document): void {
  const root = chapter.documentElement;
  const elements = [...chapter.querySelectorAll<HTMLElement>('body, body :not(svg *, math *, br, img)')];
  function sizesAt(size: number): Map<Element | null, number> {
    root.style.setProperty('font-size', `${size}px`, 'important');
    return new Map(elements.map((element) => [element, parseFloat(getComputedStyle(element).fontSize)]));
  }
  for (const unit of PAGE_UNITS) root.style.setProperty(unit, `${USUAL_PAGE / 100}px`);
  const [usual, doubled] = [sizesAt(USUAL), sizesAt(2 * USUAL)];
  for (const property of ['font-size', ...PAGE_UNITS]) root.style.removeProperty(property);

  for (const element of elements) {
    const size = usual.get(element) ?? USUAL;
    const follows = (doubled.get(element) ?? 0) > 1.9 * size;
    const isBounded = element.localName !== 'rt' && hasOwnText(element);
    const rems = isBounded ? clamp(size / USUAL, SMALLEST, LARGEST) : size / USUAL;
    if (rems !== size / USUAL || (!follows && size > 0))
      element.style.setProperty('font-size', `${rems}rem`, 'important');
  }
}

function hasOwnText({ childNodes }: Element): boolean {
  return [...childNodes].some((node) => node.nodeType === Node.TEXT_NODE && /\S/.test(node.nodeValue ?? ''));
}

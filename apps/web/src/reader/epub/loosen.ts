import { type Area, findLost, isInline, roomIn } from './lost-text.ts';

const MARK = 'data-rf-loose';
/** Loosening one box can push another off the page, so there are more rounds than remedies. */
const MAX_ROUNDS = 10;

/** What a plain box keeps of the book's design: how its text looks, and nothing of where it lies. */
const LOOKS =
  /^(?:--|font|color|background|border|list-style|counter|quotes|ruby|direction|unicode-bidi|display|visibility|text-(?:align|decoration|emphasis|transform|combine)|-webkit-locale)/;

/** The remedies, from the mildest on. The last leaves a book's styles no box to act on. */
export function looseStyles(): string {
  const placing = [...getComputedStyle(document.documentElement)].filter((name) => !LOOKS.test(name));
  return `@layer rf-loose {
[${MARK}] {
  overflow: visible !important;
  clip: auto !important;
  clip-path: none !important;
  break-inside: auto !important;
  min-inline-size: 0 !important;
  max-inline-size: 100% !important;
  block-size: auto !important;
  max-block-size: none !important;
  text-wrap-mode: wrap !important;
}
[${MARK}~='block'] { display: block !important; }
[${MARK}~='plain'] { ${placing.map((name) => `${name}: revert !important;`).join('')} }
[${MARK}~='plain'] { clear: both !important; }
[${MARK}~='bare'] { all: unset !important; display: contents !important; overflow-wrap: anywhere !important; }
[${MARK}~='bare'][${MARK}~='breaks']::before, [${MARK}~='bare'][${MARK}~='breaks']::after {
  all: unset !important; display: block !important; block-size: 0.3em !important; content: '' !important;
}
}`;
}

/**
 * Takes as little of the book's design away as brings every word into view. Returns the tables and formulas that it shrank.
 * Where nothing is lost, which is in most chapters, it changes no style.
 */
export function bringIntoView(chapter: Document, area: Area): Set<Element> {
  for (const element of chapter.querySelectorAll(`[${MARK}]`)) element.removeAttribute(MARK);
  const tries = new Map<Node, number>();
  for (let round = 0; ; round++) {
    const shrunk = shrinkToFit(chapter, area);
    const marks = new Map<Element, Set<string>>();
    for (const node of round < MAX_ROUNDS ? findLost(chapter, area) : []) {
      const tried = tries.get(node) ?? 0;
      tries.set(node, tried + 1);
      for (const [element, words] of remedyFor(node, tried)) {
        const known = marks.get(element) ?? element.getAttribute(MARK)?.split(' ') ?? [];
        marks.set(element, new Set([...known, ...words]));
      }
    }
    if (marks.size === 0) return shrunk;
    // Marking only after all have been measured costs one layout a round.
    for (const [element, words] of marks) element.setAttribute(MARK, [...words].join(' '));
  }
}

function remedyFor(lost: Node, tried: number): [Element, string[]][] {
  if (tried > 3) return [];
  const remedy: [Element, string[]][] = [];
  if (lost.nodeType === Node.ELEMENT_NODE && tried > 0) remedy.push([lost as Element, ['plain']]);
  let isNear = true;
  for (let element = lost.parentElement; element?.parentElement; element = element.parentElement) {
    const style = getComputedStyle(element);
    const words = isInline(style) ? ['unboxed'] : ['unboxed', 'breaks'];
    const keepsItsKind = /^(?:table|t[rdh]|tbody|thead|tfoot|caption)$/.test(element.localName)
      ? /^table/.test(style.display)
      : /^(?:block|list-item)$/.test(style.display);
    if (!isInline(style) && !keepsItsKind) words.push('block');
    if (tried > 1 || (tried === 1 && isNear)) words.push('plain');
    if (tried > 2) words.push('bare');
    remedy.push([element, words]);
    isNear &&= isInline(style);
  }
  return remedy;
}

/** A table or formula cannot wrap. It shows small, and opens at its full size. */
function shrinkToFit(chapter: Document, { vertical, width, height, columns, gap }: Area): Set<Element> {
  const blocks = [...chapter.querySelectorAll<HTMLElement>(':is(table, math):not(table *)')];
  for (const block of blocks) block.style.removeProperty('zoom');
  const line = (vertical ? height : width) / columns - gap;
  const shares = blocks.map((block) => {
    const length = vertical ? block.scrollHeight : block.scrollWidth;
    if (length < line / 2) return 1;
    let around = block.parentElement;
    while (around?.parentElement && isInline(getComputedStyle(around))) around = around.parentElement;
    const room = around ? roomIn(around, vertical) : line;
    const fits = room > line / 2 ? Math.min(room, line) : line;
    return length > fits + 1 ? fits / length : 1;
  });
  const shrunk = new Set<Element>();
  for (const [index, block] of blocks.entries()) {
    const share = shares[index] ?? 1;
    if (share === 1) continue;
    block.style.setProperty('zoom', `${100 * share}%`, 'important');
    shrunk.add(block);
  }
  return shrunk;
}

const NOTE_KINDS = /(?:^|[\s:-])(?:footnote|endnote|rearnote|note)(?:\s|$)/;
const BLOCKS = 'p, li, dd, dt, aside, div, td, blockquote, section, body';
const MARK = /^[[(]?(?:\d{1,4}|[*†‡§]{1,3}|[a-z])[\])]?$/;

function kindsOf(element: Element): string {
  return `${element.getAttribute('epub:type') ?? ''} ${element.getAttribute('role') ?? ''}`;
}

/** To be asked before the link is given a role of the reader's. Older books only set a note's mark high, or in brackets. */
export function refersToNote(link: Element): boolean {
  const kinds = kindsOf(link);
  if (/noteref|glossref/.test(kinds)) return true;
  const label = link.textContent.trim();
  if (kinds.includes('backlink') || !MARK.test(label)) return false;
  const isSetOff = /^[[*†‡]/.test(label) || (link.closest('sup') ?? link.querySelector('sup')) !== null;
  if (!isSetOff) return false;
  // The same mark at the start of a note leads back to the text.
  const block = link.closest(BLOCKS);
  return block?.localName === 'body' || !block?.textContent.trimStart().startsWith(label);
}

/** Whether a link to this element of a chapter on the stage should open it as a note. */
export function isNote(target: Element): boolean {
  return NOTE_KINDS.test(kindsOf(target)) || hiddenBy(target).length > 0;
}

/** The elements by which the book hides a passage. A hidden heading or page number is only an anchor. */
export function hiddenBy(target: Element): Element[] {
  const isAnchor = /^h\d$/.test(target.localName) || kindsOf(target).includes('pagebreak');
  if (isAnchor || !/\p{L}.*\p{L}/su.test(target.textContent)) return [];
  const hiding: Element[] = [];
  for (let element: Element | null = target; element; element = element.parentElement) {
    const { display, visibility } = getComputedStyle(element);
    if (!element.hasAttribute('data-rf-away') && (display === 'none' || visibility !== 'visible'))
      hiding.push(element);
  }
  return hiding;
}

/** The elements that make up the note that an anchor marks. */
export function noteAt(target: Element): Element[] {
  const isMarkOnly = (element: Element): boolean =>
    element.textContent.trim().length < 7 && !element.querySelector('img, svg');
  const isWhole = target.matches(BLOCKS) || (target.localName !== 'a' && !isMarkOnly(target));
  const block = isWhole ? target : target.closest(BLOCKS);
  const isLoose = !block || (block !== target && /^(?:body|section)$/.test(block.localName));
  const first = isLoose ? target : block;
  const next = first.nextElementSibling;
  const goesOn = first.localName === 'dt' || (isMarkOnly(first) && !NOTE_KINDS.test(kindsOf(first)));
  return next && goesOn ? [first, next] : [first];
}

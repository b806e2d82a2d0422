import DOMPurify, { type Config } from 'dompurify';
import { MATHML, XHTML } from './parse-chapter.ts';

const RULES: Config = {
  IN_PLACE: true,
  WHOLE_DOCUMENT: true,
  ADD_TAGS: ['use', 'semantics', 'annotation', 'none'],
  ADD_ATTR: ['epub:type', 'xml:lang'],
  ADD_URI_SAFE_ATTR: ['epub:type'],
  // Style sheets are taken out beforehand. The rest could load something, or submit it.
  FORBID_TAGS: ['style', 'form', 'audio', 'video', 'source', 'track', 'template', 'dialog', 'map', 'area'],
  FORBID_ATTR: ['name', 'srcset', 'background', 'poster', 'action', 'loading', 'tabindex', 'autofocus'],
  // With no `name` and no forms, nothing can shadow a property of the document, so ids like "title" may stay.
  SANITIZE_DOM: false,
};

/** Leaves only what displays: no script, event attribute, frame, form, refresh or prefetch hint. */
export function sanitize(chapter: Document): void {
  keepWhatShows(chapter);
  DOMPurify.sanitize(chapter.documentElement, RULES);
}

/** Restates, in plain elements, the content that the rules would otherwise drop or double. */
function keepWhatShows(chapter: Document): void {
  for (const anchor of chapter.querySelectorAll('a[name]:not([id])'))
    anchor.id = anchor.getAttribute('name') ?? '';
  // The default branch of an `epub:switch` stands for all of them.
  for (const branch of chapter.querySelectorAll('switch > case, epub\\:case')) branch.remove();
  for (const object of chapter.querySelectorAll('object[type^="image/"][data]')) {
    const picture = chapter.createElementNS(XHTML, 'img');
    picture.setAttribute('src', object.getAttribute('data') ?? '');
    picture.setAttribute('alt', object.textContent.trim());
    object.replaceWith(picture);
  }
  // Nothing in a chapter can be pressed or scrolled, so what would need that lies open.
  for (const details of chapter.querySelectorAll('details')) details.setAttribute('open', '');
  for (const control of chapter.querySelectorAll('textarea, select, option, optgroup, marquee')) {
    const plain = chapter.createElementNS(XHTML, 'span');
    plain.setAttribute('style', 'display: block; white-space: pre-line');
    plain.append(...control.childNodes);
    control.replaceWith(plain);
  }
  for (const fenced of chapter.querySelectorAll('mfenced')) spellOutBrackets(fenced);
}

/** Browsers have dropped MathML's `mfenced`, and a formula without its brackets says something else. */
function spellOutBrackets(fenced: Element): void {
  const create = (name: string, text = ''): Element =>
    Object.assign(fenced.ownerDocument.createElementNS(MATHML, name), { textContent: text });
  const separators = (fenced.getAttribute('separators') ?? ',').match(/\S/gu) ?? [];
  const row = create('mrow');
  row.append(create('mo', fenced.getAttribute('open') ?? '('));
  for (const [index, term] of [...fenced.children].entries()) {
    const separator = separators[index - 1] ?? separators.at(-1);
    if (index > 0 && separator) row.append(create('mo', separator));
    row.append(term);
  }
  row.append(create('mo', fenced.getAttribute('close') ?? ')'));
  fenced.replaceWith(row);
}

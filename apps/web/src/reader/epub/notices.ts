import { XHTML } from './parse-chapter.ts';

/** Marks what the reader puts into a chapter, or restores to it. Places do not count it. */
export const ADDED = 'data-rf-added';

export const MISSING_PICTURE = 'A picture here cannot be shown.';

export const NOTICE_STYLES = `
[${ADDED}='notice'] {
  display: inline-block; box-sizing: border-box; max-inline-size: 100%; margin: 0.3em 0; padding: 0.5em 0.9em;
  border: 1px solid; border-radius: 0.5em; font: 0.9rem/1.3 sans-serif; text-align: start; text-indent: 0;
}`;

/** Stands in for something that a chapter cannot show. */
export function notice(chapter: Document, text: string): Element {
  const element = chapter.createElementNS(XHTML, 'span');
  element.setAttribute(ADDED, 'notice');
  element.setAttribute('lang', 'en');
  element.setAttribute('dir', 'ltr');
  element.textContent = text;
  return element;
}

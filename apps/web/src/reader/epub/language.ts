/** Scripts whose lines run from right to left. */
const LEFTWARD_SCRIPTS = /^(?:Arab|Hebr|Syrc|Thaa|Nkoo|Adlm|Rohg|Mand|Samr)$/;

/** Of page turns, in a book that states only its language. */
export function directionOf(language: string): 'ltr' | 'rtl' {
  const script = language && new Intl.Locale(language).maximize().script;
  return LEFTWARD_SCRIPTS.test(script ?? '') ? 'rtl' : 'ltr';
}

/** EPUB forbids taking a book's language for a chapter's. Where a chapter states none, it only picks fonts and hyphens. */
export function setLanguage(root: HTMLElement, ofBook: string): void {
  const own = root.lang || root.getAttribute('xml:lang');
  if (own) {
    root.lang = own;
  } else if (ofBook) {
    root.dataset.rfLanguage = ofBook;
    root.style.setProperty('-webkit-locale', JSON.stringify(ofBook));
  }
}

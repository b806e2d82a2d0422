export function languageName(tag: string): string {
  try {
    return new Intl.DisplayNames('en', { type: 'language' }).of(tag) ?? tag;
  } catch {
    // A book may give any text as its language.
    return tag;
  }
}

/** `en` for `en-GB`: what the catalogue's filter goes by. */
export function primaryLanguage(tag: string): string {
  return tag.toLowerCase().replace(/[-_].*/s, '');
}

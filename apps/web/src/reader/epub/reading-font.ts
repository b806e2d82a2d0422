import type { Font } from '../renderer.ts';

/** A book that names no font of its own is set in the serif. */
export const FONT_FAMILIES: Record<Font, string> = {
  book: 'Literata Variable',
  serif: 'Literata Variable',
  sans: 'Source Sans 3 Variable',
};

const faces = new Map<string, Promise<string>>();

/**
 * The page's own `@font-face` rules for a reading font, with the files as blobs, since a chapter may
 * load nothing from the server. All are fetched, so the requests say nothing of a book's alphabet.
 */
export function readingFontCss(font: Font): Promise<string> {
  const family = FONT_FAMILIES[font];
  const css =
    faces.get(family) ??
    Promise.all(fontRules(family).map(withBlob)).then(
      (rules) => rules.join('\n'),
      () => {
        // The chapter shows in a font of the device, and the next one tries again.
        faces.delete(family);
        return '';
      },
    );
  faces.set(family, css);
  return css;
}

function fontRules(family: string): CSSFontFaceRule[] {
  return [...document.styleSheets]
    .filter(({ href }) => href === null || href.startsWith(location.origin))
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule)
    .filter((rule) => rule.style.getPropertyValue('font-family').includes(family));
}

async function withBlob(rule: CSSFontFaceRule): Promise<string> {
  const address = /url\("(.*?)"\)/.exec(rule.cssText)?.[1] ?? '';
  const response = await fetch(new URL(address, rule.parentStyleSheet?.href ?? location.href));
  return rule.cssText.replace(address, URL.createObjectURL(await response.blob()));
}

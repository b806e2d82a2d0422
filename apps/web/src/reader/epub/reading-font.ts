export const READING_FONT = 'Literata Variable';

let faces: Promise<string> | undefined;

/**
 * The page's own `@font-face` rules for the reading font, with the files as blobs, since a chapter may
 * load nothing from the server. All are fetched, so the requests say nothing of a book's alphabet.
 */
export function readingFontCss(): Promise<string> {
  faces ??= Promise.all(fontRules().map(withBlob)).then(
    (rules) => rules.join('\n'),
    () => {
      // The book shows in the device's serif, and the next one tries again.
      faces = undefined;
      return '';
    },
  );
  return faces;
}

function fontRules(): CSSFontFaceRule[] {
  return [...document.styleSheets]
    .filter(({ href }) => href === null || href.startsWith(location.origin))
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule)
    .filter((rule) => rule.style.getPropertyValue('font-family').includes(READING_FONT));
}

async function withBlob(rule: CSSFontFaceRule): Promise<string> {
  const address = /url\("(.*?)"\)/.exec(rule.cssText)?.[1] ?? '';
  const response = await fetch(new URL(address, rule.parentStyleSheet?.href ?? location.href));
  return rule.cssText.replace(address, URL.createObjectURL(await response.blob()));
}

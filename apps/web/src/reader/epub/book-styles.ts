import type { ChapterResources } from './resources.ts';

const CSS_URL = /url\(\s*(?:"((?:[^"\\]|\\.)*)"|'([^']*)'|([^\s"'()]*))\s*\)/gi;
const CSS_IMPORT = /@import\s*(?:url\(\s*)?["']?([^"'();]+)["']?\)?([^;\n]*);?/gi;
/** An address that loads nothing and keeps the declaration around it valid. */
const NOTHING = 'data:,';

const REMS_PER_UNIT: Record<string, number> = { px: 1 / 16, pt: 1 / 12 };
const REMS_PER_KEYWORD: Record<string, number> = {
  'xx-small': 0.6,
  'x-small': 0.75,
  small: 0.89,
  medium: 1,
  large: 1.2,
  'x-large': 1.5,
  'xx-large': 2,
};

const PADDINGS = { 'padding-top': 'vh', 'padding-bottom': 'vh', 'padding-left': 'vw', 'padding-right': 'vw' };

export interface StyleSource {
  /** A `link`'s reference, or else the text of a `style`. */
  href: string | null;
  text: string;
  media: string;
}

interface Sheet {
  path: string;
  media: string;
  rules: CSSRule[];
}

interface StyledChapter {
  document: Document;
  path: string;
  fixed: boolean;
  resources: ChapterResources;
}

/** To be called before the chapter is sanitized, which removes these elements. */
export function styleSources(chapter: Document): StyleSource[] {
  const elements = chapter.querySelectorAll(
    'style, link[rel~="stylesheet" i][href]:not([rel~="alternate" i])',
  );
  return [...elements].map((element) => ({
    href: element.getAttribute('href'),
    text: element.textContent,
    media: element.getAttribute('media') ?? '',
  }));
}

/**
 * Returns the chapter's style sheets and rewrites its `style` attributes, so that they refer only to
 * the book's own files. Pictures and fonts that no element of this chapter uses are not fetched.
 */
export async function loadStyles(
  chapter: StyledChapter,
  sources: StyleSource[],
): Promise<{ css: string; media: string }[]> {
  const sheets: Sheet[] = [];
  for (const source of sources) sheets.push(...(await loadSheet(chapter, chapter.path, source)));

  const inline = [...chapter.document.querySelectorAll<HTMLElement>('[style]')].map(({ style }) => style);
  const styleRules = sheets
    .flatMap(({ rules }) => flatten(rules))
    .filter((rule) => rule instanceof CSSStyleRule);
  if (!chapter.fixed) {
    // Nothing outranks an important declaration in an attribute, not even the reader's paper.
    for (const style of inline.filter(({ cssText }) => cssText.includes('!important')))
      style.cssText = style.cssText.replaceAll('!important', '');
    for (const style of [...inline, ...styleRules.map((rule) => rule.style)]) adaptText(style);
    for (const { selectorText, style } of styleRules)
      if (selectorText.includes('::')) yieldToDarkPaper(style);
  }

  const used = new Set(
    styleRules.filter((rule) => /url\(|font|--/i.test(rule.style.cssText) && applies(rule, chapter.document)),
  );
  const namedFonts = [
    ...[...inline, ...[...used].map((rule) => rule.style)].map((style) => style.cssText),
    ...[...chapter.document.querySelectorAll('[font-family]')].map((text) =>
      text.getAttribute('font-family'),
    ),
  ]
    .join()
    .toLowerCase();

  function rewrite(rule: CSSRule, path: string): Promise<string> {
    const isFont = rule instanceof CSSFontFaceRule;
    const needed = isFont
      ? namedFonts.includes(rule.style.getPropertyValue('font-family').replaceAll('"', '').toLowerCase())
      : flatten([rule]).some((inner) => inner instanceof CSSFontFaceRule || used.has(inner as CSSStyleRule));
    if (rule instanceof CSSNamespaceRule) return Promise.resolve(rule.cssText);
    return replaceUrls(rule.cssText, (reference) =>
      needed ? chapter.resources.url(path, reference, isFont ? 'font' : 'picture') : undefined,
    );
  }

  await Promise.all(
    inline
      .filter((style) => /url\(/i.test(style.cssText))
      .map(async (style) => {
        style.cssText = await replaceUrls(style.cssText, (reference) =>
          chapter.resources.url(chapter.path, reference, 'picture'),
        );
      }),
  );
  return Promise.all(
    sheets.map(async ({ path, media, rules }) => ({
      media,
      css: (await Promise.all(rules.map((rule) => rewrite(rule, path)))).join('\n'),
    })),
  );
}

/** The sheets that it imports come first. The browser parses each, unattached, so nothing loads. */
async function loadSheet(chapter: StyledChapter, from: string, source: StyleSource): Promise<Sheet[]> {
  const file =
    source.href === null
      ? { path: from, text: source.text }
      : await chapter.resources.styleSheet(from, source.href);
  if (!file) return [];
  const text = file.text.replace(/\/\*[^]*?(?:\*\/|$)/g, '');
  const imported: Sheet[] = [];
  for (const [, href = '', media = ''] of text.matchAll(CSS_IMPORT)) {
    imported.push(
      ...(await loadSheet(chapter, file.path, { href, text: '', media: media.trim() || source.media })),
    );
  }
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text.replace(CSS_IMPORT, '').replace(/-epub-(?!text-combine)/g, ''));
  return [...imported, { path: file.path, media: source.media, rules: [...sheet.cssRules] }];
}

function flatten(rules: CSSRule[]): CSSRule[] {
  return rules.flatMap((rule) => [
    rule,
    ...(rule instanceof CSSGroupingRule ? flatten([...rule.cssRules]) : []),
  ]);
}

function applies(rule: CSSStyleRule, chapter: Document): boolean {
  try {
    return chapter.querySelector(rule.selectorText.replace(/::[\w-]+/g, '')) !== null;
  } catch {
    // A selector with a namespace cannot be asked about.
    return true;
  }
}

/** Makes absolute sizes follow the reader's choice of text size, and justification and `vh` the page. */
function adaptText(style: CSSStyleDeclaration): void {
  if (style.textAlign === 'justify') style.textAlign = 'var(--justified)';
  // While it scrolls, a frame is as long as its chapter, so `100vh` would push the text out of it.
  if (/\dv[hw]\b/.test(style.cssText) && !style.cssText.includes('url('))
    style.cssText = style.cssText.replace(/(-?[\d.]+)(v[hw])\b/g, 'calc($1 * var(--page-$2))');
  // Chromium hangs on a table's cell whose padding is larger than a page.
  for (const [property, unit] of Object.entries(PADDINGS)) {
    const value = style.getPropertyValue(property);
    const capped = `min(${value}, 30 * var(--page-${unit}, 1${unit}))`;
    if (parseFloat(value) > 0) style.setProperty(property, capped, style.getPropertyPriority(property));
  }
  for (const property of ['font-size', 'line-height']) {
    const value = style.getPropertyValue(property);
    const rems =
      REMS_PER_KEYWORD[value] ?? Number(value.slice(0, -2)) * (REMS_PER_UNIT[value.slice(-2)] ?? NaN);
    if (rems > 0) style.setProperty(property, `${rems}rem`, style.getPropertyPriority(property));
  }
}

/** For a first letter and the like, which the reader's own rules could reach only by giving one to every element. */
function yieldToDarkPaper(style: CSSStyleDeclaration): void {
  for (const [property, variable] of Object.entries({
    color: '--rf-ink',
    'background-color': '--rf-clear',
  })) {
    const value = style.getPropertyValue(property);
    if (value) style.setProperty(property, `var(${variable}, ${value})`, style.getPropertyPriority(property));
  }
}

async function replaceUrls(
  css: string,
  urlFor: (reference: string) => Promise<string | undefined> | undefined,
): Promise<string> {
  const urls = await Promise.all(
    [...css.matchAll(CSS_URL)].map(async ([, doubleQuoted, singleQuoted, bare]) => {
      const reference = (doubleQuoted ?? singleQuoted ?? bare ?? '').replace(/\\(.)/g, '$1');
      return reference.startsWith('#') ? reference : urlFor(reference);
    }),
  );
  let index = 0;
  return css.replace(CSS_URL, () => `url(${JSON.stringify(urls[index++] ?? NOTHING)})`);
}

import type { Appearance } from '../renderer.ts';
import { NOTICE_STYLES } from './notices.ts';
import { FONT_FAMILIES } from './reading-font.ts';

/** The area of a frame of flowing text. Each column has half the gap on either side. */
export interface PageBox {
  width: number;
  height: number;
  columns: number;
  gap: number;
  vertical: boolean;
  /** False where lines are so short that justifying them would leave wide holes. */
  justifies: boolean;
}

/** A chapter's own language, or else its book's, is one of these. */
const OTHER_SCRIPTS = ['ja', 'zh', 'ko', 'ar', 'fa', 'ur'].map(
  (tag) => `:lang(${tag}), [data-rf-language|='${tag}']`,
);

/**
 * Comes before a flowing chapter's own styles and has no specificity, so the book's design wins.
 * It also names the reader's layers first, which puts their important rules above any of the book's.
 */
export const TEXT_DEFAULTS = `
@layer rf-page, rf-loose;
${NOTICE_STYLES}
:where(html) {
  font-family: '${FONT_FAMILIES.book}', georgia, serif;
  line-height: 1.55;
  hyphens: auto;
  hyphenate-limit-chars: 7 3 3;
  overflow-wrap: break-word;
  -webkit-font-smoothing: antialiased;
  text-size-adjust: none;
  -webkit-text-size-adjust: none;
}
:where(html:is(${OTHER_SCRIPTS.join()})) {
  font-family: serif;
  line-height: 1.8;
}
:where([data-rf-language] q:not([lang], [lang] *)) { quotes: '“' '”' '‘' '’'; }
:where(h1, h2, h3, h4, h5, h6) { font-weight: 600; line-height: 1.25; hyphens: manual; text-wrap: balance; break-after: avoid; }
:where(h1) { font-size: 1.6em; }
:where(h2) { font-size: 1.3em; }
:where(p) { margin-block: 0.7em; }
:where(blockquote, figure) { margin-inline: 1.4em; }
:where(pre) { font-size: 0.85em; }
:where(sup, sub) { line-height: 0; }
:where(hr) { border: 0; border-block-start: 1px solid; opacity: 0.3; }
:where(img, svg, figure, tr) { break-inside: avoid; }
`;

export const FIXED_PAGE = `${NOTICE_STYLES}
:where(html) { background: white; color-scheme: light; }
:where(body) { margin: 0; }
html { overflow: hidden !important; }
body > svg:only-child, body > img:only-child:not([class], [style], [id]) {
  display: block; width: 100vw; height: 100vh; object-fit: contain;
}
`;

export function colorsAndType({ font, textSize, leading, dark, paper, ink, accent }: Appearance): string {
  // A book's colours are chosen for white paper, so on dark paper they all give way.
  const onPaper = dark
    ? `html { --rf-ink: currentcolor; --rf-clear: transparent; }
       html, body, body :where(:not(img, svg, svg *)) {
         -webkit-text-fill-color: currentcolor !important; text-shadow: none !important; box-shadow: none !important;
         filter: none !important; mix-blend-mode: normal !important;
       }
       body :where(:not(img, svg, svg *)) { color: inherit !important; background-color: transparent !important; }
       body:not(:empty), body :not(:empty, svg, svg *) { background-image: none !important; opacity: 1 !important; }
       :where(img, svg) { background-color: ${ink}; }
       :where(svg:has(image):not(:has(text))) { background-color: transparent; }
       svg { color: ${paper}; }`
    : 'img { mix-blend-mode: multiply; }';
  const typeface = `body, body *:not(pre, code, kbd, samp, tt, math, svg, :is(pre, code, math, svg) *) {
    font-family: '${FONT_FAMILIES[font]}', ${font === 'sans' ? 'sans-serif' : 'serif'} !important;
  }`;
  const spacing = `p, div, li, dd, blockquote { line-height: ${1.55 + leading} !important; }`;
  return `
${font === 'book' ? '' : typeface}
${leading === 0 ? 'p, div { line-height: max(1lh, 1.45em) !important; }' : spacing}
html { font-size: ${textSize}px !important; color-scheme: ${dark ? 'dark' : 'light'}; background: ${paper} !important; }
html, body { color: ${ink} !important; }
body { background-color: transparent !important; }
${onPaper}
body a[role='link']:not(svg *) { color: ${accent} !important; }
`;
}

/** Pours the chapter into columns, which run on past the frame's edge. */
export function columns(box: PageBox): string {
  const { width, height, columns, gap, vertical } = box;
  return `${withinPage(box)}
html {
  width: ${width}px !important;
  height: ${height}px !important;
  padding-block: 0 !important;
  columns: ${Math.floor((vertical ? height : width) / columns - gap)}px auto !important;
  column-gap: ${gap}px !important;
  column-fill: auto !important;
}
/* Columns within columns can take a browser minutes to lay out. */
body, body * { columns: auto !important; }
`;
}

/** Lets the chapter run on as one column. The room at its end parts it from the next. */
export function strip(box: PageBox): string {
  return `${withinPage(box)}
html {
  inline-size: ${box.vertical ? box.height : box.width}px !important;
  block-size: auto !important;
  padding-block: 24px 96px !important;
  columns: auto !important;
  translate: 0px !important;
}
body { block-size: auto !important; }
[data-rf-crosswise] { max-inline-size: ${box.vertical ? box.width : box.height}px !important; }
`;
}

function withinPage({ width, height, gap, vertical, justifies }: PageBox): string {
  return `
html {
  --justified: ${justifies ? 'justify' : 'start'};
  --page-vw: ${width / 100}px;
  --page-vh: ${height / 100}px;
  display: block !important;
  position: static !important;
  contain: none !important;
  clip-path: none !important;
  transform: none !important;
  zoom: 1 !important;
  box-sizing: border-box !important;
  min-width: 0 !important;
  min-height: 0 !important;
  max-width: none !important;
  max-height: none !important;
  margin: 0 !important;
  border: 0 !important;
  padding-inline: ${gap / 2}px !important;
  overflow: hidden !important;
}
body {
  margin: 0 !important;
  padding: 0 !important;
  inline-size: auto !important;
  max-inline-size: none !important;
  max-block-size: none !important;
  overflow: visible !important;
}
/* These only save a browser work, and would have it draw text elsewhere than where it was measured. */
body, body * { content-visibility: visible !important; contain: none !important; }
img, svg:not(svg *) {
  max-width: ${vertical ? `${width}px` : '100%'} !important;
  max-height: ${vertical ? '100%' : `${height - 8}px`} !important;
  object-fit: contain;
}
table { max-inline-size: 100% !important; table-layout: auto !important; }
[data-rf-away] { display: none !important; }
[data-rf-shown]:not([data-rf-away]) { display: revert !important; visibility: visible !important; }
pre { white-space: pre-wrap !important; }
math { white-space: nowrap; }
`;
}

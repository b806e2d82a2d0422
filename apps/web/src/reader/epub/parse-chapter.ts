import { decodeHTMLStrict } from 'entities/decode';

export const XHTML = 'http://www.w3.org/1999/xhtml';
const SVG = 'http://www.w3.org/2000/svg';
export const MATHML = 'http://www.w3.org/1998/Math/MathML';

const VOID_ELEMENTS = /^(?:area|base|br|col|embed|hr|img|input|link|meta|param|source|track|wbr)$/i;

/**
 * Parses a chapter into an inert document, which loads and runs nothing, and whose root is `html`.
 * XML comes first, as only it keeps the namespaces that style sheets select by; HTML takes what is left.
 */
export function parseChapter(text: string): Document {
  const parser = new DOMParser();
  const xml = parser.parseFromString(withNumericEntities(text.trimStart()), 'application/xhtml+xml');
  const { localName, namespaceURI } = xml.documentElement;
  const isSvg = namespaceURI === SVG;
  const isXhtml = namespaceURI === XHTML && localName === 'html' && xml.querySelector('html > body') !== null;
  if (xml.querySelector('parsererror') || !(isSvg || isXhtml)) {
    return parser.parseFromString(withClosingTags(text), 'text/html');
  }
  if (isSvg) wrapInPage(xml);
  dropPrefixes(xml);
  return xml;
}

/** XML knows five names, and books use all of HTML's. */
function withNumericEntities(text: string): string {
  return text.replace(/&[a-z][a-z\d]*;/gi, (entity) => {
    const decoded = decodeHTMLStrict(entity);
    return decoded === entity
      ? entity
      : decoded.replace(/./gsu, (letter) => `&#${letter.codePointAt(0) ?? 32};`);
  });
}

/** To HTML, `<script/>` or `<title/>` opens an element that swallows the rest of the chapter. */
function withClosingTags(text: string): string {
  return text.replace(
    /<([a-z][\w:-]*)(\s[^<>]*)?\/>/gi,
    (tag, name: string, attributes: string | undefined) =>
      VOID_ELEMENTS.test(name) ? tag : `<${name}${attributes ?? ''}></${name}>`,
  );
}

function wrapInPage(xml: Document): void {
  const page = xml.createElementNS(XHTML, 'html');
  for (const node of xml.childNodes) {
    if (!(node instanceof ProcessingInstruction && node.target === 'xml-stylesheet')) continue;
    const link = page.appendChild(xml.createElementNS(XHTML, 'link'));
    link.setAttribute('rel', 'stylesheet');
    link.setAttribute('href', /href=["']([^"']*)/.exec(node.data)?.[1] ?? '');
  }
  page.appendChild(xml.createElementNS(XHTML, 'body')).append(xml.documentElement);
  xml.append(page);
}

/** The sanitizer knows `math`, but not `m:math`. */
function dropPrefixes(xml: Document): void {
  for (const element of xml.querySelectorAll('*')) {
    if (!element.prefix || ![XHTML, SVG, MATHML].includes(element.namespaceURI ?? '')) continue;
    const plain = xml.createElementNS(element.namespaceURI, element.localName);
    for (const attribute of [...element.attributes])
      plain.setAttributeNodeNS(element.removeAttributeNode(attribute));
    while (element.firstChild) plain.append(element.firstChild);
    element.replaceWith(plain);
  }
}

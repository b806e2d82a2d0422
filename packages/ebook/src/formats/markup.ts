import { RainforestError } from '@rainforest/protocol/errors';
import { decodeHTMLStrict } from 'entities/decode';
import { Parser } from 'htmlparser2';
import { MIB, type Archive } from './archive.ts';

export const MAX_MARKUP_BYTES = 8 * MIB;
const MAX_DEPTH = 256;

/** Elements that never have content, so that one left unclosed does not swallow its siblings. */
const EMPTY_ELEMENTS = new Set('br content hr img item itemref link reference rootfile'.split(' '));

/** Names are in lower case and have no namespace prefix. */
export interface MarkupElement {
  name: string;
  attributes: [name: string, value: string][];
  children: (MarkupElement | string)[];
}

class LenientParser extends Parser {
  protected override isVoidElement(name: string): boolean {
    return EMPTY_ELEMENTS.has(localName(name));
  }
}

/** Reads XML or HTML however sloppy. HTML's entities are known; those of a DTD are never expanded. */
export function parseMarkup(text: string): MarkupElement {
  const root: MarkupElement = { name: '', attributes: [], children: [] };
  const open = [root];
  const current = (): MarkupElement => open.at(-1) ?? root;
  let inCdata = false;
  new LenientParser(
    {
      onopentagname(name) {
        if (open.length > MAX_DEPTH) {
          throw new RainforestError('TOO_LARGE', `The book's markup is nested over ${MAX_DEPTH} deep.`);
        }
        const element = { name: localName(name), attributes: [], children: [] };
        current().children.push(element);
        open.push(element);
      },
      onattribute: (name, value) => current().attributes.push([localName(name), decodeHTMLStrict(value)]),
      onclosetag: () => open.pop(),
      ontext: (data) => current().children.push(inCdata ? data : decodeHTMLStrict(data)),
      oncdatastart: () => (inCdata = true),
      oncdataend: () => (inCdata = false),
    },
    { xmlMode: true, lowerCaseTags: true, decodeEntities: false },
  ).end(text);
  return root;
}

export async function readMarkup(archive: Archive, path: string): Promise<MarkupElement> {
  return parseMarkup(decodeText(await archive.read(path, MAX_MARKUP_BYTES)));
}

/**
 * Decodes markup or a style sheet. Declarations are often wrong, so bytes that are valid UTF-8 are
 * taken as that; then comes the declared encoding, and last the one that old editors used unasked.
 */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder('utf-16be').decode(bytes);

  const utf8 = new TextDecoder().decode(bytes);
  if (!utf8.includes('\ufffd')) return utf8;
  const declared = /(?:encoding|charset)[\s=]+["']?([\w-]+)/i.exec(utf8.slice(0, 1024))?.[1] ?? 'utf-8';
  // A few bad bytes among good sequences are damage, not another encoding.
  if (/^utf/i.test(declared) && /[\u0080-\ufffc]/.test(utf8)) return utf8;
  // In one call, some versions of Node read Windows-1252 as Latin-1 and lose its quotation marks.
  return legacyDecoder(declared).decode(bytes, { stream: true });
}

function legacyDecoder(label: string): TextDecoder {
  try {
    return new TextDecoder(/^utf/i.test(label) ? 'windows-1252' : label);
  } catch {
    return new TextDecoder('windows-1252');
  }
}

/** In document order. With no names, all of them. */
export function descendants(parent: MarkupElement | undefined, ...names: string[]): MarkupElement[] {
  const found: MarkupElement[] = [];
  const visit = (element: MarkupElement): void => {
    for (const child of childElements(element)) {
      if (names.length === 0 || names.includes(child.name)) found.push(child);
      visit(child);
    }
  };
  if (parent) visit(parent);
  return found;
}

export function childElements(parent: MarkupElement): MarkupElement[] {
  return parent.children.filter((child) => typeof child !== 'string');
}

export function attribute(element: MarkupElement | undefined, name: string): string | undefined {
  return element?.attributes.find(([key]) => key === name)?.[1].trim();
}

/** The words of an attribute such as `properties`, in lower case. */
export function tokens(element: MarkupElement | undefined, name: string): string[] {
  return attribute(element, name)?.toLowerCase().split(/\s+/) ?? [];
}

export function textOf(node: MarkupElement | string | undefined): string {
  return typeof node === 'object' ? node.children.map(textOf).join('') : (node ?? '');
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1).toLowerCase();
}

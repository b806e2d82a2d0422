import { childElements, decodeText, descendants, parseMarkup, textOf } from './markup.ts';

const SIGNATURES = [
  ['image/jpeg', /^\xff\xd8\xff/],
  ['image/png', /^\x89PNG\r\n/],
  ['image/gif', /^GIF8[79]a/],
  ['image/webp', /^RIFF.{4}WEBP/s],
] as const;

const ACTIVE_ELEMENTS = /^(?:script|foreignobject|iframe|frame|embed|object|meta|link|form|set|animate)$/;
const INNER_ADDRESS = /^\s*(?:#|data:image\/(?:jpe?g|png|gif|webp)[;,])/i;
/** A backslash could spell any of the others. */
const OUTWARD_CSS = /\\|@import|image-set|url\((?![\s"']*(?:#|data:))/i;

/** The media type of a JPEG, PNG, GIF or WebP, told by its first bytes. */
export function rasterType(bytes: Uint8Array): string | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 12));
  return SIGNATURES.find(([, signature]) => signature.test(head))?.[0];
}

/** True for an SVG picture that runs nothing and refers to nothing outside itself. */
export function isSelfContainedSvg(bytes: Uint8Array): boolean {
  const text = decodeText(bytes);
  if (/<!(?:ENTITY|ATTLIST)|<\?xml-stylesheet/i.test(text)) return false;
  const document = parseMarkup(text);
  return (
    childElements(document)[0]?.name === 'svg' &&
    descendants(document).every(
      (element) =>
        !ACTIVE_ELEMENTS.test(element.name) &&
        !(element.name === 'style' && OUTWARD_CSS.test(textOf(element))) &&
        element.attributes.every(([name, value]) =>
          name === 'href' || name === 'src'
            ? INNER_ADDRESS.test(value)
            : !name.startsWith('on') && !OUTWARD_CSS.test(value),
        ),
    )
  );
}

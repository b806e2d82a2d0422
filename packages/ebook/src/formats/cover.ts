import { hasCode, RainforestError } from '@rainforest/protocol/errors';
import { MIB } from './archive.ts';
import type { Epub } from './epub.ts';
import { isSelfContainedSvg, rasterType, SVG_TYPE } from './images.ts';
import { attribute, decodeText, descendants, parseMarkup, tokens, type MarkupElement } from './markup.ts';
import { resolveReference } from './references.ts';

const MAX_COVER_BYTES = 8 * MIB;
/** Bounds the work for a book that names a great many covers. */
const MAX_CANDIDATES = 12;

export interface Cover {
  bytes: Uint8Array;
  mediaType: string;
}

function coverType(bytes: Uint8Array): string | undefined {
  return rasterType(bytes) ?? (isSelfContainedSvg(bytes) ? SVG_TYPE : undefined);
}

/** A picture that a librarian chose. */
export function coverFrom(bytes: Uint8Array): Cover {
  if (bytes.length > MAX_COVER_BYTES)
    throw new RainforestError('TOO_LARGE', 'The cover is larger than 8 MiB.');
  const mediaType = coverType(bytes);
  if (mediaType) return { bytes, mediaType };
  throw new RainforestError(
    'BAD_INPUT',
    'The cover must be a JPEG, PNG, GIF or WebP, or an SVG with no scripts or links.',
  );
}

/** The first picture that the book names as its cover; failing that, the first on a page so named. */
export async function findCover(epub: Epub): Promise<Cover | null> {
  const candidates = new Set(namedCovers(epub));
  let tried = 0;
  // The set grows as it is walked, so a page's picture is tried after all that are named outright.
  for (const path of candidates) {
    if (++tried > MAX_CANDIDATES) break;
    try {
      const bytes = await epub.read(path, MAX_COVER_BYTES);
      const mediaType = coverType(bytes);
      if (mediaType) return { bytes, mediaType };
      const [picture] = descendants(parseMarkup(decodeText(bytes)), 'img', 'image');
      const wrapped = resolveReference(
        epub.archive,
        path,
        attribute(picture, 'src') ?? attribute(picture, 'href'),
      );
      if (wrapped) candidates.add(wrapped.path);
    } catch (error) {
      // A cover that is damaged or too large is no reason to refuse the book.
      if (!hasCode(error, 'BAD_INPUT', 'TOO_LARGE')) throw error;
    }
  }
  return null;
}

function namedCovers({ archive, manifest, packageDocument, packagePath }: Epub): string[] {
  const pathOf = (reference: string | undefined): string | undefined =>
    resolveReference(archive, packagePath, reference)?.path;
  const marked = (name: string, key: string): MarkupElement[] =>
    descendants(packageDocument, name)
      .filter((element) => tokens(element, key).includes('cover'))
      .slice(0, MAX_CANDIDATES);

  return [
    ...manifest.filter((item) => item.properties.includes('cover-image')).map((item) => item.path),
    ...marked('meta', 'name').map((meta) => {
      const name = attribute(meta, 'content');
      return manifest.find((item) => item.id.toLowerCase() === name?.toLowerCase())?.path ?? pathOf(name);
    }),
    ...marked('reference', 'type').map((reference) => pathOf(attribute(reference, 'href'))),
  ].filter((path) => path !== undefined);
}

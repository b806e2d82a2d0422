import { MAX_COVER_BYTES, SVG_TYPE } from '@rainforest/protocol/book';
import { hasCode, RainforestError } from '@rainforest/protocol/errors';
import type { Epub } from './epub.ts';
import { isSelfContainedSvg, rasterType } from './images.ts';
import { attribute, decodeText, descendants, parseMarkup, tokens, type MarkupElement } from './markup.ts';
import { resolveReference } from './references.ts';

/** Bounds the work for a book that names a great many covers. */
const MAX_CANDIDATES = 12;
/** A first page that is larger holds more than a picture, and is not unpacked. */
const MAX_OPENING_PAGE_BYTES = 16 * 1024;
const MAX_CAPTION = 40;
const RASTER_NAME = /\.(?:jpe?g|png|gif|webp)$/i;
const CALLED_COVER = /(?:^|\/)(?:front[-_]?)?cover(?:[-_]?image)?\.(?:jpe?g|png|gif|webp)$/i;
const UNSHOWN_ELEMENTS = /^(?:title|style|script|desc|metadata)$/;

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

/** The picture that the book names as its cover; failing that, one that serves as a cover undeclared. */
export async function findCover(epub: Epub): Promise<Cover | null> {
  return (await firstPicture(epub, namedCovers(epub))) ?? firstPicture(epub, await undeclaredCovers(epub));
}

/** The first of these files that is a picture; failing that, the first picture on one that is a page. */
async function firstPicture(epub: Epub, paths: string[]): Promise<Cover | null> {
  const candidates = new Set(paths);
  let tried = 0;
  // The set grows as it is walked, so a page's picture is tried after all that are named outright.
  for (const path of candidates) {
    if (++tried > MAX_CANDIDATES) break;
    try {
      const bytes = await epub.read(path, MAX_COVER_BYTES);
      const mediaType = coverType(bytes);
      if (mediaType) return { bytes, mediaType };
      const wrapped = pictureOn(epub, path, parseMarkup(decodeText(bytes)));
      if (wrapped) candidates.add(wrapped);
    } catch (error) {
      overlook(error);
    }
  }
  return null;
}

/** A cover that is damaged or too large is no reason to refuse the book. */
function overlook(error: unknown): undefined {
  if (!hasCode(error, 'BAD_INPUT', 'TOO_LARGE')) throw error;
}

function pictureOn({ archive }: Epub, path: string, page: MarkupElement): string | undefined {
  const [picture] = descendants(page, 'img', 'image');
  return resolveReference(archive, path, attribute(picture, 'src') ?? attribute(picture, 'href'))?.path;
}

async function undeclaredCovers(epub: Epub): Promise<string[]> {
  const called = epub.manifest.filter(({ path }) => CALLED_COVER.test(path)).map(({ path }) => path);
  const opening = await openingPicture(epub).catch(overlook);
  return opening ? [...called, opening] : called;
}

/** The picture that makes up the first page. One that stands among text is an ornament or a logo. */
async function openingPicture(epub: Epub): Promise<string | undefined> {
  const path = epub.chapters[0]?.path;
  if (path === undefined || RASTER_NAME.test(path)) return path;
  if (!epub.archive.paths.some((name) => RASTER_NAME.test(name) || /\.svg$/i.test(name))) return undefined;
  const page = parseMarkup(decodeText(await epub.read(path, MAX_OPENING_PAGE_BYTES)));
  return shownText(page).replace(/\s/g, '').length <= MAX_CAPTION ? pictureOn(epub, path, page) : undefined;
}

function shownText(node: MarkupElement | string): string {
  if (typeof node === 'string') return node;
  return UNSHOWN_ELEMENTS.test(node.name) ? '' : node.children.map(shownText).join('');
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

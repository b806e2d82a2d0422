import type { Bytes, ByteSource } from '@rainforest/protocol/bytes';
import { RainforestError } from '@rainforest/protocol/errors';
import { firstLanguage } from '@rainforest/protocol/languages';
import { MIB, openArchive, type Archive } from './archive.ts';
import { deobfuscate, readObfuscation } from './encryption.ts';
import { attribute, descendants, readMarkup, textOf, tokens, type MarkupElement } from './markup.ts';
import { readIdentifiers } from './opf.ts';
import { resolveReference } from './references.ts';

/** The largest that the reader shows, unpacked. */
export const MAX_CHAPTER_BYTES = 32 * MIB;

/** It also ends a chain that runs in a circle. */
const MAX_FALLBACKS = 16;

export interface ManifestItem {
  id: string;
  path: string;
  mediaType: string;
  properties: string[];
  /** The id of an item to show in its place. */
  fallback: string | undefined;
}

/** One file of the reading order. */
export interface Chapter {
  path: string;
  /** The file that the reading order names, if this is its fallback. Links lead here from it too. */
  standsFor?: string;
  /** False for what is reached only by a link, such as an answer key. */
  linear: boolean;
  /** A page of a set size, as in a comic, rather than text that flows. */
  fixed: boolean;
  /** Where a fixed page lies when two are shown. */
  side: 'left' | 'right' | 'center' | undefined;
  /** Whether it is never, or always, shown beside another page. Otherwise that goes by the window. */
  spread?: 'none' | 'both';
  /** Asks to lie in the middle of the window, as a part's title may. */
  centred?: boolean;
}

export interface Epub {
  archive: Archive;
  packagePath: string;
  packageDocument: MarkupElement;
  /** Only the items that the archive really holds. */
  manifest: ManifestItem[];
  /** Never empty. */
  chapters: Chapter[];
  /** What the reading order names but the archive lacks, as the book names it. */
  missingChapters: string[];
  /** Of page turns, if the book states one. */
  direction: 'ltr' | 'rtl' | undefined;
  /** A well-formed tag, or empty. */
  language: string;
  /** The unique identifier first. */
  identifiers: string[];
  /** An entry's media type as the manifest gives it, or empty. */
  typeOf(path: string): string;
  /** The entries to use in an entry's place, in order. */
  fallbacksOf(path: string): string[];
  /** An entry's bytes, with any font obfuscation undone. */
  read(path: string, maxBytes: number): Promise<Bytes>;
}

/** Opens an EPUB 2 or 3, reading only the archive's directory and the files that describe the book. */
export async function openEpub(source: ByteSource): Promise<Epub> {
  return readEpub(await openArchive(source));
}

export async function readEpub(archive: Archive): Promise<Epub> {
  const obfuscated = await readObfuscation(archive);
  const packagePath = await findPackage(archive);
  const packageDocument = await readMarkup(archive, packagePath);

  const manifest = descendants(packageDocument, 'item').flatMap((item): ManifestItem[] => {
    const target = resolveReference(archive, packagePath, attribute(item, 'href'));
    if (!target) return [];
    return [
      {
        id: attribute(item, 'id') ?? '',
        path: target.path,
        mediaType: attribute(item, 'media-type')?.toLowerCase() ?? '',
        properties: tokens(item, 'properties'),
        fallback: attribute(item, 'fallback'),
      },
    ];
  });
  const chainFrom = fallbackChains(manifest);
  const byPath = new Map(manifest.toReversed().map((item) => [item.path, item]));
  const chapters = readChapters(packageDocument, manifest, chainFrom);
  if (chapters.length === 0) throw new RainforestError('BAD_INPUT', 'The EPUB holds no pages to read.');

  const identifiers = readIdentifiers(packageDocument);
  const [direction] = tokens(descendants(packageDocument, 'spine')[0], 'page-progression-direction');
  return {
    archive,
    packagePath,
    packageDocument,
    manifest,
    chapters,
    missingChapters: findMissing(packageDocument, manifest),
    direction: direction === 'ltr' || direction === 'rtl' ? direction : undefined,
    language: firstLanguage(descendants(packageDocument, 'language').slice(0, 1).map(textOf)) ?? '',
    identifiers,
    typeOf: (path) => byPath.get(path)?.mediaType ?? '',
    fallbacksOf: (path) => chainFrom(byPath.get(path)?.fallback).map((item) => item.path),
    async read(path, maxBytes) {
      const bytes = await archive.read(path, maxBytes);
      const algorithm = obfuscated.get(path);
      return algorithm ? deobfuscate(bytes, algorithm, identifiers) : bytes;
    },
  };
}

async function findPackage(archive: Archive): Promise<string> {
  const container = archive.find('META-INF/container.xml');
  const bookRoot = container?.replace(/META-INF\/[^/]*$/i, '') ?? '';
  const rootFiles = container ? descendants(await readMarkup(archive, container), 'rootfile') : [];
  const named = rootFiles.flatMap(
    (rootFile) => resolveReference(archive, bookRoot, attribute(rootFile, 'full-path'))?.path ?? [],
  );
  const path = [...named, ...archive.paths].find((path) => /\.opf$/i.test(path)) ?? named[0];
  if (path === undefined) {
    throw new RainforestError(
      'BAD_INPUT',
      'The file is a ZIP archive but not an EPUB or a comic: it has no package document, and is not made up of pictures.',
    );
  }
  return path;
}

type Chain = (id: string | undefined) => ManifestItem[];

/** Gives the item with an id, then its fallback, and so on. */
function fallbackChains(manifest: ManifestItem[]): Chain {
  // Where ids collide, the first wins, and an exact one beats one in another letter case.
  const lastFirst = manifest.toReversed();
  const byId = new Map([
    ...lastFirst.map((item) => [item.id.toLowerCase(), item] as const),
    ...lastFirst.map((item) => [item.id, item] as const),
  ]);
  const itemWithId = (id: string | undefined): ManifestItem | undefined =>
    id ? (byId.get(id) ?? byId.get(id.toLowerCase())) : undefined;
  return (id) => {
    const chain: ManifestItem[] = [];
    for (let item = itemWithId(id); item && chain.length < MAX_FALLBACKS; item = itemWithId(item.fallback))
      chain.push(item);
    return [...new Set(chain)];
  };
}

function readChapters(packageDocument: MarkupElement, manifest: ManifestItem[], chainFrom: Chain): Chapter[] {
  const metas = descendants(packageDocument, 'meta');
  const stated = (property: string): string[] =>
    metas.filter((meta) => attribute(meta, 'property') === property).map((meta) => textOf(meta).trim());
  const fixedBook =
    stated('rendition:layout').includes('pre-paginated') ||
    metas.some((meta) => attribute(meta, 'name') === 'fixed-layout' && attribute(meta, 'content') === 'true');
  const [bookSpread] = stated('rendition:spread');

  const listed = descendants(packageDocument, 'itemref').flatMap((itemref): Chapter[] => {
    const chain = chainFrom(attribute(itemref, 'idref'));
    const usable = chain.filter((item) => isText(item) || isPicture(item));
    const item = usable.find(showsAsMeant) ?? usable[0];
    if (!item) return [];
    const has = (property: string): boolean =>
      tokens(itemref, 'properties').some((word) => word.endsWith(property));
    const spread =
      ['none', 'both', 'portrait', 'landscape', 'auto'].find((kind) => has(`:spread-${kind}`)) ?? bookSpread;
    return [
      {
        path: item.path,
        ...(chain[0] && chain[0] !== item && { standsFor: chain[0].path }),
        linear: attribute(itemref, 'linear') !== 'no',
        fixed: isPicture(item) || has('layout-pre-paginated') || (fixedBook && !has('layout-reflowable')),
        side: (['left', 'right', 'center'] as const).find((side) => has(`page-spread-${side}`)),
        ...(spread === 'none' && { spread }),
        ...((spread === 'both' || spread === 'portrait') && { spread: 'both' }),
        ...(has('align-x-center') && { centred: true }),
      },
    ];
  });
  if (listed.length > 0) return listed;
  // With no usable spine, the manifest's order is the best guess.
  return manifest
    .filter(isText)
    .map(({ path }) => ({ path, linear: true, fixed: fixedBook, side: undefined }));
}

/** A book's scripts never run, so a page that needs them gives way to its fallback. */
function showsAsMeant({ mediaType, properties }: ManifestItem): boolean {
  return (
    /html|oeb1-document|^image\/(?:jpeg|png|gif|webp|avif|svg)/.test(mediaType) &&
    !properties.includes('scripted')
  );
}

function isText({ mediaType, path }: ManifestItem): boolean {
  return /html|oeb1-document/.test(mediaType) || /\.(?:x?html?|xml)$/i.test(path);
}

function isPicture(item: ManifestItem): boolean {
  return (
    !isText(item) && (item.mediaType.startsWith('image/') || /\.(?:svg|jpe?g|png|gif|webp)$/i.test(item.path))
  );
}

function findMissing(packageDocument: MarkupElement, manifest: ManifestItem[]): string[] {
  const idOf = (element: MarkupElement, name: string): string =>
    attribute(element, name)?.toLowerCase() ?? '';
  const held = new Set(manifest.map(({ id }) => id.toLowerCase()));
  const hrefs = new Map(
    descendants(packageDocument, 'item').map((item) => [idOf(item, 'id'), attribute(item, 'href')]),
  );
  const ids = descendants(packageDocument, 'itemref').map((itemref) => idOf(itemref, 'idref'));
  // If none of its ids is right, the manifest takes the spine's place, and they name nothing that is lost.
  const isUsable = ids.some((id) => held.has(id));
  return ids.filter((id) => id && !held.has(id)).flatMap((id) => hrefs.get(id) ?? (isUsable ? id : []));
}

import { decodeText, type Epub, MIB, rasterType, resolveReference, SVG_TYPE } from '@rainforest/ebook';
import type { Bytes } from '@rainforest/protocol/bytes';
import { hasCode } from '@rainforest/protocol/errors';

const MAX_RESOURCE_BYTES = 32 * MIB;
const MAX_BYTES_PER_CHAPTER = 256 * MIB;
const MAX_RECORDING_BYTES = 256 * MIB;
const MAX_SHARED_BYTES = 64 * MIB;

const SHOWN_TYPES = /^image\/(?:jpe?g|png|gif|webp|avif|svg)|font|opentype/;

/** Style sheets and fonts, which most chapters have in common, so they are fetched once for a book. */
export class SharedFiles {
  readonly #files = new Map<string, Bytes>();
  #size = 0;

  async read(epub: Epub, path: string): Promise<Bytes> {
    const known = this.#files.get(path);
    if (known) return known;
    const bytes = await epub.read(path, MAX_RESOURCE_BYTES);
    this.#size += bytes.length;
    if (this.#size <= MAX_SHARED_BYTES) this.#files.set(path, bytes);
    return bytes;
  }
}

/**
 * The files that one chapter refers to. One that is missing, outside the book, broken or too large
 * comes back undefined, and the chapter shows without it. A failure to download is thrown.
 */
export class ChapterResources {
  readonly #epub: Epub;
  readonly #shared: SharedFiles;
  readonly #urls = new Map<string, Promise<string | undefined>>();
  readonly #sheets = new Set<string>();
  #size = 0;

  constructor(epub: Epub, shared: SharedFiles) {
    this.#epub = epub;
    this.#shared = shared;
  }

  /** A `blob:` or `data:` address for what the entry `from` refers to. */
  async url(from: string, reference: string, kind: 'picture' | 'font'): Promise<string | undefined> {
    if (/^\s*data:/i.test(reference)) return reference;
    const paths = this.#withFallbacks(from, reference);
    const path = paths.find((each) => SHOWN_TYPES.test(this.#epub.typeOf(each))) ?? paths[0];
    if (path === undefined) return undefined;
    const url =
      this.#urls.get(path) ?? this.#read(path, kind === 'font').then((bytes) => bytes && urlOf(bytes, path));
    this.#urls.set(path, url);
    return url;
  }

  /** A way to read each file that a sound or film may be played from. Nothing is read until she asks. */
  recordings(from: string, references: string[]): (() => Promise<Blob>)[] {
    const paths = new Set(references.flatMap((reference) => this.#withFallbacks(from, reference)));
    return [...paths].map((path) => async () => {
      // Without a `+`, no such type is one that a browser would open as a document.
      const [type = 'application/octet-stream'] =
        /^(?:audio|video)\/[\w.-]+(?=;|$)/.exec(this.#epub.typeOf(path)) ?? [];
      return new Blob([await this.#epub.read(path, MAX_RECORDING_BYTES)], { type });
    });
  }

  /** Gives each sheet once, so sheets that import each other come to an end. */
  async styleSheet(from: string, reference: string): Promise<{ path: string; text: string } | undefined> {
    const path = resolveReference(this.#epub.archive, from, reference)?.path;
    if (path === undefined || this.#sheets.has(path)) return undefined;
    this.#sheets.add(path);
    const bytes = await this.#read(path, true);
    return bytes && { path, text: decodeText(bytes) };
  }

  release(): void {
    for (const pending of this.#urls.values()) {
      pending.then(
        (url) => {
          if (url) URL.revokeObjectURL(url);
        },
        () => undefined,
      );
    }
  }

  #withFallbacks(from: string, reference: string): string[] {
    const path = resolveReference(this.#epub.archive, from, reference)?.path;
    return path === undefined ? [] : [path, ...this.#epub.fallbacksOf(path)];
  }

  async #read(path: string, shared: boolean): Promise<Bytes | undefined> {
    const size = this.#epub.archive.sizeOf(path);
    if (size > MAX_RESOURCE_BYTES || this.#size + size > MAX_BYTES_PER_CHAPTER) return undefined;
    this.#size += size;
    try {
      return await (shared ? this.#shared.read(this.#epub, path) : this.#epub.read(path, MAX_RESOURCE_BYTES));
    } catch (error) {
      if (hasCode(error, 'BAD_INPUT')) return undefined;
      throw error;
    }
  }
}

/** A blob has the page's origin, so it never gets a type that could run if it were opened in a tab. */
function urlOf(bytes: Bytes, path: string): string {
  const type = rasterType(bytes);
  if (type === undefined && /\.svg$/i.test(path))
    return `data:${SVG_TYPE},${encodeURIComponent(decodeText(bytes))}`;
  return URL.createObjectURL(new Blob([bytes], { type: type ?? 'application/octet-stream' }));
}

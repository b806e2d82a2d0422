import type { Bytes, ByteSource } from '@rainforest/protocol/bytes';
import { RainforestError } from '@rainforest/protocol/errors';
import { Reader, Uint8ArrayWriter, ZipReader, type FileEntry } from '@zip.js/zip.js/lib/zip-core-custom.js';

export const MIB = 2 ** 20;

const MAX_ENTRIES = 50_000;
const MAX_DIRECTORY_BYTES = 16 * MIB;
/** Text packs about 5 to 1 and pictures not at all; deflate's best is near 1,000 to 1. */
const MAX_RATIO = 100;
/** Below this size any ratio is harmless. */
const RATIO_APPLIES_FROM = 32 * MIB;

/** A ZIP archive whose entries are fetched one at a time. Paths use `/` and have none in front. */
export interface Archive {
  readonly paths: string[];
  /** The entry that a path means, overlooking letter case and Unicode form, then the folder. */
  find(path: string): string | undefined;
  /** Unpacked. */
  sizeOf(path: string): number;
  read(path: string, maxBytes: number): Promise<Bytes>;
}

/** Carries a source's failure through zip.js, so that it is not mistaken for a fault in the archive. */
class SourceFailure extends Error {}

class RangeReader extends Reader<ByteSource> {
  readonly #source: ByteSource;

  constructor(source: ByteSource) {
    super(source);
    this.#source = source;
    this.size = source.size;
  }

  override async readUint8Array(offset: number, length: number): Promise<Uint8Array> {
    // Entries come in small chunks, so only the directory is asked for in one large piece.
    if (length > MAX_DIRECTORY_BYTES) throw tooManyEntries();
    try {
      return await this.#source.read(offset, Math.max(0, Math.min(length, this.size - offset)));
    } catch (cause) {
      throw new SourceFailure('The source failed.', { cause });
    }
  }
}

export async function openArchive(source: ByteSource): Promise<Archive> {
  const entries = await listEntries(source).catch((error: unknown) => {
    throw explain(error, 'The file is cut short or damaged: its list of contents cannot be read.');
  });
  refuseBombs([...entries.values()], source.size);

  const paths = [...entries.keys()];
  const byFoldedPath = new Map(paths.map((path) => [fold(path), path]));
  const byName = new Map<string, string | undefined>();
  for (const path of paths) {
    const name = fold(fileName(path));
    byName.set(name, byName.has(name) ? undefined : path);
  }

  function entryAt(path: string): FileEntry {
    const entry = entries.get(path);
    if (!entry) throw new RainforestError('NOT_FOUND', `The book lacks its part "${path}".`);
    return entry;
  }

  return {
    paths,
    find: (path) =>
      entries.has(path) ? path : (byFoldedPath.get(fold(path)) ?? byName.get(fold(fileName(path)))),
    sizeOf: (path) => entryAt(path).uncompressedSize,
    async read(path, maxBytes) {
      const entry = entryAt(path);
      if (entry.uncompressedSize > maxBytes) {
        throw new RainforestError('TOO_LARGE', `The book's part "${path}" is over ${maxBytes / MIB} MiB.`);
      }
      // zip.js stops at the size that the directory states, so an entry that lies cannot fill memory.
      return entry.getData(new Uint8ArrayWriter()).catch((error: unknown) => {
        throw explain(error, `The file is damaged: its part "${path}" cannot be unpacked.`);
      });
    },
  };
}

async function listEntries(source: ByteSource): Promise<Map<string, FileEntry>> {
  const zip = new ZipReader(new RangeReader(source), {
    useWebWorkers: false,
    // Nothing is written to disk, so an odd name does no harm.
    strictness: 'tolerant',
    // Without a bound, a file that is cut short is searched from end to start.
    maxAppendedDataSize: MIB,
  });
  const entries = new Map<string, FileEntry>();
  let count = 0;
  for await (const entry of zip.getEntriesGenerator()) {
    if (++count > MAX_ENTRIES) throw tooManyEntries();
    const path = normalizePath(entry.filename);
    if (entry.directory || path.startsWith('__MACOSX/')) continue;
    if (entry.encrypted) {
      throw new RainforestError('BAD_INPUT', 'The file is locked with a password. Add a copy without one.');
    }
    entries.set(path, entry);
  }
  return entries;
}

/** The total is checked too, since many entries can share the same packed bytes. */
function refuseBombs(entries: FileEntry[], fileSize: number): void {
  const swells = (unpacked: number, packed: number): boolean =>
    unpacked > Math.max(RATIO_APPLIES_FROM, MAX_RATIO * packed);
  const total = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  if (
    swells(total, fileSize) ||
    entries.some((entry) => swells(entry.uncompressedSize, entry.compressedSize))
  ) {
    throw new RainforestError(
      'TOO_LARGE',
      `The file looks like an archive bomb: it unpacks to over ${MAX_RATIO} times its size.`,
    );
  }
}

function tooManyEntries(): RainforestError {
  return new RainforestError(
    'TOO_LARGE',
    `The archive lists too many files: the limit is ${MAX_ENTRIES.toLocaleString('en')}, in a list of ${MAX_DIRECTORY_BYTES / MIB} MiB.`,
  );
}

function explain(error: unknown, damage: string): unknown {
  if (error instanceof SourceFailure) return error.cause;
  return error instanceof RainforestError
    ? error
    : new RainforestError('BAD_INPUT', damage, { cause: error });
}

/** Takes either slash, and drops `.`, empty segments and any `..` that would leave the archive. */
export function normalizePath(path: string): string {
  const segments: string[] = [];
  for (const segment of path.split(/[/\\]/)) {
    if (segment === '..') segments.pop();
    else if (segment !== '.' && segment !== '') segments.push(segment);
  }
  return segments.join('/');
}

function fileName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

function fold(path: string): string {
  return path.normalize('NFC').toLowerCase();
}

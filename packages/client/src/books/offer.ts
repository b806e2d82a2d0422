// Reads what is offered as one title: its files, and what Calibre says of them.
import type { BookDetails, BookFile } from '@rainforest/ebook';
import type { Description } from '@rainforest/ebook/calibre';
import { withOutdated } from '@rainforest/protocol/book';
import { RainforestError } from '@rainforest/protocol/errors';
import { FORMAT_NAMES } from '@rainforest/protocol/formats';
import { type Identified, identify, SMALL_BOOK } from './identify.ts';
import { blamingReads, ofFile, type Setback } from './setbacks.ts';
import { digestsOf, sourceIdOf, type Digests } from './source.ts';

export interface Offer {
  files: BookFile[];
  sidecars?: BookFile[];
  /** What a row of Calibre's catalogue says, over what the sidecars do. */
  said?: Description;
  /** In place of what the file says, if the book is new. */
  details?: Partial<BookDetails>;
}

export interface Part extends Identified {
  file: BookFile;
  /** Among the offer's files. */
  place: number;
}

export interface Candidate {
  /** The files that can be taken, the best to read first. */
  parts: [Part, ...Part[]];
  details: BookDetails;
  /** Only for a title from Calibre. */
  source?: Omit<Description, 'warnings'> & { id: string; digests: Digests };
  warnings: string[];
}

/**
 * Null if each file was refused. `sources` has those that the run has met, and gains this one:
 * a copy of a book's folder must not be taken for a change to the book.
 */
export async function examine(
  libraryId: string,
  offer: Offer,
  sources: Set<string>,
  refuse: (place: number, setback: Setback) => void,
): Promise<Candidate | null> {
  const { files, sidecars = [], said, details: typed = {} } = offer;
  const isDescribed = files.length > 1 || sidecars.length > 0 || said !== undefined;
  const parts: Part[] = [];
  for (const [place, given] of files.entries()) {
    try {
      const file = await readIfSmall(blamingReads(given));
      const part = { ...(await identify(libraryId, file, { isPart: isDescribed })), file, place };
      const twin = parts.find(({ id, format }) => format === part.format || id === part.id);
      if (twin) throw new RainforestError('BAD_INPUT', `The file is a second ${twin.format} of its book.`);
      parts.push(part);
    } catch (error) {
      refuse(place, ofFile(error));
    }
  }
  const [first, ...others] = parts.sort(
    (a, b) => FORMAT_NAMES.indexOf(a.format) - FORMAT_NAMES.indexOf(b.format),
  );
  if (!first) return null;
  const over = (base: BookDetails, details: Partial<BookDetails>): BookDetails => ({
    ...base,
    ...withOutdated(details, base),
  });
  if (!isDescribed) return { parts: [first], details: over(first.details, typed), warnings: [] };

  const read = await (await import('@rainforest/ebook/calibre')).readDescription(sidecars.map(blamingReads));
  const stated = { ...read.details, ...said?.details };
  const named = said?.uuid ?? read.uuid;
  const uuid = named && !sources.has(sourceIdOf(libraryId, named)) ? named : undefined;
  const id = sourceIdOf(libraryId, uuid ?? first.id);
  const source = sources.has(id)
    ? undefined
    : { id, uuid, details: stated, cover: read.cover, digests: await digestsOf(stated, read.cover, parts) };
  sources.add(id);
  const warnings = [...read.warnings, ...(said?.warnings ?? [])];
  return { parts: [first, ...others], details: over(first.details, stated), source, warnings };
}

/** Parsing, hashing and encrypting would each fetch it again. */
async function readIfSmall(file: BookFile): Promise<BookFile> {
  if (file.size > SMALL_BOOK) return file;
  const bytes = await file.read(0, file.size);
  return { ...file, read: (offset, length) => Promise.resolve(bytes.subarray(offset, offset + length)) };
}

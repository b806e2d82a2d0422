import { RainforestError } from '@rainforest/protocol/errors';
import { formatOfName, FORMATS, FORMATS_IN_WORDS } from '@rainforest/protocol/formats';
import { isComic, readComic } from '../comics/comic.ts';
import { comicCover } from '../comics/cover.ts';
import { readComicDetails } from '../comics/details.ts';
import { comicWarnings } from '../comics/warnings.ts';
import type { BookDetails, BookFile, BookFormat } from '../types.ts';
import { openArchive } from './archive.ts';
import { findCover, type Cover } from './cover.ts';
import { tidyDetails, tidyNames } from './details.ts';
import { readEpub } from './epub.ts';
import { readMobi } from './mobi.ts';
import { readOpfDetails, readOtherNames } from './opf.ts';
import { readPdfDetails } from './pdf.ts';
import { warningsOf } from './warnings.ts';

/** PDF readers look this far for a file's opening mark. */
const HEAD_BYTES = 1024;
/** Comics often come in these, under any name. */
const OTHER_ARCHIVES = { RAR: 'Rar!\x1a\x07', '7-Zip': '7z\xbc\xaf\x27\x1c' };

export interface InspectedBook {
  format: BookFormat;
  details: BookDetails;
  otherNames: string[];
  /** What readers will miss in it, as sentences. */
  warnings: string[];
  cover: Cover | null;
}

/**
 * Tells what book a file holds, by its content and reading only the ranges needed.
 * Refuses with BAD_INPUT or TOO_LARGE and the cause; docs/using/book-files.md has the rules.
 * A format that is not read here goes by the file's name, and a companion is taken only if it `isPart` of a title.
 */
export async function inspectBook(file: BookFile, { isPart = false } = {}): Promise<InspectedBook> {
  if (file.size === 0) throw new RainforestError('BAD_INPUT', 'The file is empty.');
  const head = String.fromCharCode(...(await file.read(0, Math.min(HEAD_BYTES, file.size))));

  const named = formatOfName(file.name);
  // Many a comic that is named .cbr is a ZIP archive, which can be read.
  const isReadable = !named || FORMATS[named].use === 'read' || (named === 'CBR' && head.startsWith('PK'));
  if (!isReadable && (isPart || FORMATS[named].use === 'download')) {
    const { stated, cover } = (await readMobi(file, head)) ?? { stated: {}, cover: null };
    return { format: named, details: tidyDetails(stated, file.name), otherNames: [], warnings: [], cover };
  }

  for (const [kind, mark] of Object.entries(OTHER_ARCHIVES)) {
    if (!head.startsWith(mark)) continue;
    throw new RainforestError(
      'BAD_INPUT',
      `The file is a ${kind} archive. If it is a comic, unpack it and pack its pictures as a ZIP archive.`,
    );
  }

  const zipAt = head.indexOf('PK\x03\x04');
  const pdfAt = head.indexOf('%PDF-');
  // Either format can hold the other, so the earlier mark decides.
  if (zipAt >= 0 && (pdfAt < 0 || zipAt < pdfAt)) {
    const archive = await openArchive(file);
    if (isComic(archive, file.name)) {
      const comic = await readComic(archive);
      return {
        format: 'CBZ',
        details: tidyDetails(readComicDetails(comic, file.name), file.name),
        otherNames: [],
        warnings: comicWarnings(comic),
        cover: await comicCover(comic),
      };
    }
    const epub = await readEpub(archive);
    return {
      format: 'EPUB',
      details: tidyDetails(readOpfDetails(epub.packageDocument), file.name),
      otherNames: tidyNames('otherNames', readOtherNames(epub.packageDocument)),
      warnings: warningsOf(epub),
      cover: await findCover(epub),
    };
  }
  if (pdfAt >= 0) {
    return {
      format: 'PDF',
      details: tidyDetails(await readPdfDetails(file, head), file.name),
      otherNames: [],
      warnings: [],
      cover: null,
    };
  }
  throw new RainforestError('BAD_INPUT', `The file is not a book: it is not an ${FORMATS_IN_WORDS} file.`);
}

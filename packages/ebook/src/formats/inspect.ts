import { RainforestError } from '@rainforest/protocol/errors';
import type { BookDetails, BookFile, BookFormat } from '../types.ts';
import { findCover, type Cover } from './cover.ts';
import { tidyDetails, tidyNames } from './details.ts';
import { openEpub } from './epub.ts';
import { readOpfDetails, readOtherNames } from './opf.ts';
import { readPdfDetails } from './pdf.ts';
import { warningsOf } from './warnings.ts';

/** PDF readers look this far for a file's opening mark. */
const HEAD_BYTES = 1024;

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
 */
export async function inspectBook(file: BookFile): Promise<InspectedBook> {
  if (file.size === 0) throw new RainforestError('BAD_INPUT', 'The file is empty.');
  const head = String.fromCharCode(...(await file.read(0, Math.min(HEAD_BYTES, file.size))));

  const zipAt = head.indexOf('PK\x03\x04');
  const pdfAt = head.indexOf('%PDF-');
  // Either format can hold the other, so the earlier mark decides.
  if (zipAt >= 0 && (pdfAt < 0 || zipAt < pdfAt)) {
    const epub = await openEpub(file);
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
  throw new RainforestError('BAD_INPUT', 'The file is not a book: it is neither an EPUB nor a PDF.');
}

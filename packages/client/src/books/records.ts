// Books' records, as the ledger takes them.
import { create } from '@bufbuild/protobuf';
import type { BookDetails, Cover } from '@rainforest/ebook';
import { DETAIL_NAMES, type DetailName } from '@rainforest/protocol/book';
import { RainforestError } from '@rainforest/protocol/errors';
import { type BookFormat, FORMAT_NAMES } from '@rainforest/protocol/formats';
import { Max } from '@rainforest/protocol/limits';
import * as wire from '@rainforest/protocol/messages';
import type { Uploader } from './uploader.ts';

/** What one request may carry. */
export const BATCH = { books: Max.BOOKS_PER_REQUEST, recordBytes: 1024 * 1024 };

export function toWireFormat(format: BookFormat): wire.BookFormat {
  if (FORMAT_NAMES.includes(format)) return wire.BookFormat[format];
  throw new RainforestError('BAD_INPUT', `The format must be one of ${FORMAT_NAMES.join(', ')}.`);
}

export function toWireDetails(book: Partial<BookDetails>): wire.BookDetails {
  const given = DETAIL_NAMES.map((name) => [name, book[name] ?? undefined] as const);
  // An absent sort name marks a record of format 1 or 2, for which the index guesses one.
  const sorts = { titleSort: book.titleSort ?? '', authorSort: book.authorSort ?? '' };
  return create(wire.BookDetailsSchema, { ...Object.fromEntries(given), ...sorts });
}

/** Names the details that it holds, so that the enclave leaves the others alone. */
export function toUpdate(id: string, changes: Partial<BookDetails>): wire.BookUpdate {
  const changed = {
    paths: Object.keys(changes).map((name) => wire.BookDetailsSchema.field[name as DetailName].name),
  };
  return create(wire.BookUpdateSchema, { id, details: toWireDetails(changes), changed });
}

export async function uploadCover(uploader: Uploader, { bytes, mediaType }: Cover): Promise<wire.Cover> {
  return create(wire.CoverSchema, { blob: await uploader.upload([bytes]), mediaType });
}

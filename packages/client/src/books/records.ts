// Books' records, as the ledger takes them.
import { create } from '@bufbuild/protobuf';
import type { Cover } from '../formats/cover.ts';
import * as wire from '../gen/rainforest/library/v1/books_pb.ts';
import type { BookDetails } from '../types.ts';
import type { Uploader } from './uploader.ts';

/** What one request may carry. */
export const BATCH = { books: 100, recordBytes: 1024 * 1024 };

/** Leaves out whatever else a book's record holds. */
export function detailsOf(book: BookDetails): BookDetails {
  const { title, creators, language, description, subjects, published, isbn } = book;
  return { title, creators, language, description, subjects, published, isbn };
}

export function toWireDetails(book: BookDetails): wire.BookDetails {
  const { language, description, published, isbn, ...rest } = detailsOf(book);
  return create(wire.BookDetailsSchema, {
    ...rest,
    language: language ?? '',
    description: description ?? '',
    published: published ?? '',
    isbn: isbn ?? '',
  });
}

export async function uploadCover(uploader: Uploader, { bytes, mediaType }: Cover): Promise<wire.Cover> {
  return create(wire.CoverSchema, { blob: await uploader.upload([bytes]), mediaType });
}

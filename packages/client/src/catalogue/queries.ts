// Library's queries, answered from an index on the device.
import { type BookIndex, type FacetName, findBooks, findValues, toBook } from '@rainforest/catalogue';
import { answerSize } from '@rainforest/pq-wasm/fetch';
import { type Book, fileOf } from '@rainforest/protocol/book';
import { RainforestError } from '@rainforest/protocol/errors';
import type { BookFormat } from '@rainforest/protocol/formats';
import { unknownBook } from '../catalogue.ts';
import type { BookFacets, BookFilter, BookPage, BookQuery, FacetPage, FacetQuery } from '../library.ts';
import type { FileLocation } from './types.ts';

export function books(index: BookIndex, query: BookQuery): BookPage {
  const { totalCount, nodes, pageInfo } = findBooks(index, query);
  return { totalCount, books: nodes.map(toBook), next: pageInfo.hasNextPage ? pageInfo.endCursor : null };
}

export function facets(index: BookIndex, filter: BookFilter): BookFacets {
  return { ...findBooks(index, { ...filter, first: 0 }).facets };
}

export function facetValues(index: BookIndex, query: FacetQuery): FacetPage {
  const { totalCount, nodes, pageInfo } = findValues(index, {
    ...query,
    facet: query.facet.toLowerCase() as FacetName,
  });
  const values = nodes.map(({ value, count }) => ({ value, count }));
  return { totalCount, values, next: pageInfo.hasNextPage ? pageInfo.endCursor : null };
}

export function booksById(index: BookIndex, ids: string[]): Book[] {
  return ids.flatMap((id) => index.get(id) ?? []).map(toBook);
}

export function locate(index: BookIndex, libraryId: string, id: string, format?: BookFormat): FileLocation {
  const record = index.get(id);
  if (!record) throw unknownBook();
  const found = fileOf(record, { id, format });
  if (!found) throw new RainforestError('NOT_FOUND', `This book has no ${format} file.`);
  const { contentId, size, shelf, slot, blob, freeKey } = found;
  const file = { id: found.id, contentId, format: found.format, size, shelf, slot, blob, freeKey };
  const crowd = index.crowds(libraryId).crowdOf(file);
  if (!crowd) return { book: toBook(record), file, crowd: null };
  const { name, hash, row, rowSize } = crowd;
  return {
    book: toBook(record),
    file,
    crowd: { name, hash, rows: crowd.blobs.length, row, rowSize, answerSize: answerSize(rowSize) },
  };
}

/** How many files of the first one's crowd are of a title that also has a file in the crowd of each of the others. */
export function countAlike(
  index: BookIndex,
  libraryId: string,
  fileIds: string[],
  isFreeOnly: boolean,
): number {
  const [own, ...others] = fileIds.map((id) => {
    const { file } = locate(index, libraryId, id);
    return new Set(index.crowds(libraryId).crowdOf(file)?.blobs ?? [file.blob]);
  });
  const alike = index.files().filter(({ id, blob, freeKey }) => {
    if (!own?.has(blob) || (isFreeOnly && !freeKey)) return false;
    const files = index.get(id)?.files ?? [];
    return others.every((blobs) => files.some((file) => blobs.has(file.blob)));
  });
  return new Set(alike.map(({ id }) => id)).size;
}

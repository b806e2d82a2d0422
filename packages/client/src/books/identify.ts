import type { BookFile, InspectedBook } from '@rainforest/ebook';
import { fields } from '@rainforest/protocol/bytes';
import { RainforestError } from '@rainforest/protocol/errors';
import { Max } from '@rainforest/protocol/limits';
import { readThrough } from '@rainforest/protocol/stored';
import { hex } from '@scure/base';
import { createSHA256, type IHasher } from 'hash-wasm';

const BOOK_ID_SIZE = 16;

/** Making one takes longer than hashing a small book. */
const idleHashers: IHasher[] = [];

export interface Identified extends InspectedBook {
  id: string;
}

/** The id derives from the bytes, so adding a file again finds it, with nothing to upload. */
export async function identify(
  libraryId: string,
  file: BookFile,
  options?: { isPart: boolean },
): Promise<Identified> {
  if (file.size > Max.BOOK_GIBIBYTES * 2 ** 30)
    throw new RainforestError('TOO_LARGE', `The file is larger than ${Max.BOOK_GIBIBYTES} GiB.`);
  // Readers never need the parsers, so they load here.
  const inspected = await (await import('@rainforest/ebook')).inspectBook(file, options);
  const hasher = idleHashers.pop()?.init() ?? (await createSHA256());
  hasher.update(fields('rainforest-book-id-v1', libraryId));
  for await (const piece of readThrough(file)) hasher.update(piece);
  const id = hex.encode(hasher.digest('binary').subarray(0, BOOK_ID_SIZE));
  idleHashers.push(hasher);
  return { ...inspected, id };
}

import { concatBytes } from '@noble/hashes/utils.js';
import type { BookFile, InspectedBook } from '@rainforest/ebook';
import { fields } from '@rainforest/protocol/bytes';
import { RainforestError } from '@rainforest/protocol/errors';
import { Max } from '@rainforest/protocol/limits';
import { readThrough } from '@rainforest/protocol/stored';
import { hex } from '@scure/base';
import { createSHA256 } from 'hash-wasm';

const BOOK_ID_SIZE = 16;

/** A file of up to this size is read at once, and a title of up to this size travels in a bundle. */
export const SMALL_BOOK = 2 * 2 ** 20;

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
  const hash = await hashAfter(fields('rainforest-book-id-v1', libraryId), file);
  return { ...inspected, id: hex.encode(hash.subarray(0, BOOK_ID_SIZE)) };
}

/** The platform's SHA-256 is several times faster and has a thread of its own, but takes only what fits in memory. */
async function hashAfter(label: Uint8Array, file: BookFile): Promise<Uint8Array> {
  if (file.size <= SMALL_BOOK)
    return new Uint8Array(
      await crypto.subtle.digest('SHA-256', concatBytes(label, await file.read(0, file.size))),
    );
  const hasher = (await createSHA256()).update(label);
  for await (const piece of readThrough(file)) hasher.update(piece);
  return hasher.digest('binary');
}

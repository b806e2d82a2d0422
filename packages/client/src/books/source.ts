// What a title remembers of its last import. docs/specifications/book-handling.md has the format.
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import type { BookDetails, BookFormat, Cover } from '@rainforest/ebook';
import type { DetailName } from '@rainforest/protocol/book';
import { fields } from '@rainforest/protocol/bytes';
import * as wire from '@rainforest/protocol/messages';
import { hex } from '@scure/base';

const VERSION = 1;
const MAX_BYTES = 256;
const FIRST_FILE = 128;
const [DIGEST_SIZE, ID_SIZE] = [4, 16];

/** By tag: the digest of a detail or of the cover, or a file's content id. */
export type Digests = Map<number, string>;

export const COVER_TAG = 0;
export const detailTag = (name: DetailName): number => wire.BookDetailsSchema.field[name].number;
export const fileTag = (format: BookFormat): number => FIRST_FILE + wire.BookFormat[format];

const digest = (size: number, ...parts: Parameters<typeof fields>): string =>
  hex.encode(sha256(fields(...parts)).subarray(0, size));

export const sourceIdOf = (libraryId: string, name: string): string =>
  digest(ID_SIZE, 'rainforest-source-id-v1', libraryId, name);

/** The name that the store gives it. */
export async function hashOf({ bytes }: Cover): Promise<string> {
  return hex.encode(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes.slice())));
}

export async function digestsOf(
  details: Partial<BookDetails>,
  cover: Cover | null | undefined,
  files: { id: string; format: BookFormat }[],
): Promise<Digests> {
  const ofValue = (value: unknown): string =>
    digest(DIGEST_SIZE, 'rainforest-source-value-v1', JSON.stringify(value));
  const digests: Digests = new Map();
  if (cover !== undefined) digests.set(COVER_TAG, ofValue(cover && (await hashOf(cover))));
  for (const [name, value] of Object.entries(details))
    digests.set(detailTag(name as DetailName), ofValue(value));
  for (const { id, format } of files) digests.set(fileTag(format), id);
  return digests;
}

/** The files past the tenth may find no room. They are then known by their bytes alone. */
export function encodeDigests(digests: Digests): Uint8Array {
  let size = 1;
  const entries = [...digests]
    .sort(([a], [b]) => a - b)
    .map(([tag, value]) => Uint8Array.of(tag, ...hex.decode(value)))
    .filter((entry) => (size += entry.length) <= MAX_BYTES);
  return concatBytes(Uint8Array.of(VERSION), ...entries);
}

/** Anything that it does not understand counts as never seen. */
export function decodeDigests(bytes: Uint8Array): Digests {
  const digests: Digests = new Map();
  for (let at = 1; bytes[0] === VERSION && at < bytes.length;) {
    const tag = bytes[at++] ?? 0;
    digests.set(tag, hex.encode(bytes.subarray(at, (at += tag < FIRST_FILE ? DIGEST_SIZE : ID_SIZE))));
  }
  return digests;
}

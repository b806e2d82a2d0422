import type { Readable } from 'node:stream';

export const BLOB_STORE = Symbol('BlobStore');

/** Of every part of an upload but the last. */
export const PART_SIZE = 8 * 2 ** 20;
/** A book of 2 GiB, with room for its encryption. */
export const MAX_BLOB_SIZE = 2 ** 31 + 2 ** 20;

/** Immutable blobs, each named by its SHA-256. Callers pass hashes and upload ids in lower-case hexadecimal. */
export interface BlobStore {
  /** Undefined if there is no such blob. */
  size(hash: string): Promise<number | undefined>;
  /** The bytes from `start` to `end`, both included. */
  read(hash: string, start: number, end: number): Promise<Readable>;
  /** Stores a whole part or nothing, in place of any earlier one with its number. */
  putPart(upload: string, part: number, bytes: AsyncIterable<Uint8Array>): Promise<void>;
  /** Joins the parts into a blob that survives a crash, if they have that size and hash. It can be repeated. */
  finish(upload: string, size: number, hash: string): Promise<void>;
  /** Deletes a blob, if there is one that was last written before that time. */
  remove(hash: string, writtenBefore: Date): Promise<void>;
  /** Deletes the uploads that have been idle since before that time. */
  sweep(idleSince: Date): Promise<void>;
}

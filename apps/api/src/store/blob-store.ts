import { createHash } from 'node:crypto';
import type { Readable } from 'node:stream';
import { hasCode, RainforestError } from '@rainforest/protocol/errors';
import { Max } from '@rainforest/protocol/limits';
import type { SmallBlob } from '@rainforest/protocol/stored';
import { blobKey, type Contents, type Store, UPLOADS } from '@rainforest/store';

/** The largest book, with room for its encryption. */
export const MAX_BLOB_SIZE = Max.BOOK_GIBIBYTES * 2 ** 30 + 2 ** 20;

const partKey = (upload: string, part: number): string => `${UPLOADS}${upload}/${part}`;
const notArrived = (part: number): RainforestError =>
  new RainforestError('NOT_FOUND', `Part ${part} of the upload has not arrived.`);

/** Immutable blobs, each named by its SHA-256. Callers pass hashes and upload ids in lower-case hexadecimal. */
export class BlobStore {
  readonly #store: Store;
  readonly #listeners: ((hash: string) => void)[] = [];

  constructor(store: Store) {
    this.#store = store;
  }

  /** Writing a blob again mends it, so whoever keeps copies must know. */
  onWritten(listener: (hash: string) => void): void {
    this.#listeners.push(listener);
  }

  /** Undefined if there is no such blob. */
  async size(hash: string): Promise<number | undefined> {
    return (await this.#store.stat(blobKey(hash)))?.size;
  }

  /** The bytes from `start` to `end`, both included. */
  async read(hash: string, start: number, end: number): Promise<Readable> {
    const bytes = await this.#store.read(blobKey(hash), { start, end });
    if (!bytes) throw new RainforestError('NOT_FOUND', `The blob ${hash} has just been deleted.`);
    return bytes;
  }

  /** Stores a whole part or nothing, in place of any earlier one with its number. */
  putPart(upload: string, part: number, bytes: Contents): Promise<void> {
    return this.#store.put(partKey(upload, part), bytes);
  }

  /** Joins the parts into a blob that survives a crash, if they have that size and hash. It can be repeated. */
  async finish(upload: string, size: number, hash: string): Promise<void> {
    const parts = Array.from({ length: Math.ceil(size / Max.UPLOAD_PART_BYTES) }, (_, part) =>
      partKey(upload, part),
    );
    try {
      // Parts are joined even if the blob exists, so that uploading it again mends a damaged copy.
      await this.#checkSizes(parts, size);
      await this.#put(hash, this.#joined(parts, hash));
    } catch (error) {
      // An earlier call, or one beside this, has made the blob and deleted the parts.
      if (!hasCode(error, 'NOT_FOUND') || (await this.size(hash)) !== size) throw error;
    }
    for (const key of parts) await this.#store.delete(key);
  }

  /** Stores none unless each has its hash. */
  async putAll(blobs: SmallBlob[]): Promise<void> {
    const byHash = new Map<string, Uint8Array>();
    for (const [index, { hash, bytes }] of blobs.entries()) {
      const digest = createHash('sha256').update(bytes).digest();
      if (!digest.equals(hash))
        throw new RainforestError('DAMAGED', `Blob ${index} of the bundle does not have its SHA-256.`);
      byHash.set(digest.toString('hex'), bytes);
    }
    await Promise.all(Array.from(byHash, ([hash, bytes]) => this.#put(hash, [bytes])));
  }

  /** Deletes a blob, if there is one that was last written before that time. */
  async remove(hash: string, writtenBefore: Date): Promise<void> {
    const entry = await this.#store.stat(blobKey(hash));
    if (entry && entry.writtenAt < writtenBefore) await this.#store.delete(entry.key);
  }

  /** Deletes the uploads that have been idle since before that time. */
  async sweep(idleSince: Date): Promise<void> {
    const uploadOf = (key: string): string | undefined => key.split('/')[1];
    const [idle, busy] = [[] as string[], new Set<string | undefined>()];
    for await (const { key, writtenAt } of this.#store.list(UPLOADS)) {
      if (writtenAt < idleSince) idle.push(key);
      else busy.add(uploadOf(key));
    }
    for (const key of idle) if (!busy.has(uploadOf(key))) await this.#store.delete(key);
  }

  async #put(hash: string, contents: Contents): Promise<void> {
    await this.#store.put(blobKey(hash), contents);
    for (const listener of this.#listeners) listener(hash);
  }

  async #checkSizes(parts: string[], size: number): Promise<void> {
    for (const [part, key] of parts.entries()) {
      const entry = await this.#store.stat(key);
      if (!entry) throw notArrived(part);
      const expected = Math.min(Max.UPLOAD_PART_BYTES, size - part * Max.UPLOAD_PART_BYTES);
      if (entry.size !== expected) {
        throw new RainforestError(
          'BAD_INPUT',
          `Part ${part} of the upload has ${entry.size} bytes, not ${expected}.`,
        );
      }
    }
  }

  /** The bytes of the parts in turn, and then an error if they did not have that hash. */
  async *#joined(parts: string[], hash: string): AsyncGenerator<Buffer> {
    const digest = createHash('sha256');
    for (const [part, key] of parts.entries()) {
      const bytes = await this.#store.read(key);
      if (!bytes) throw notArrived(part);
      for await (const chunk of bytes as AsyncIterable<Buffer>) {
        digest.update(chunk);
        yield chunk;
      }
    }
    if (digest.digest('hex') !== hash) {
      throw new RainforestError(
        'DAMAGED',
        `The upload does not have the SHA-256 ${hash}. Send its parts again.`,
      );
    }
  }
}

// A book's encrypted body: a version byte, then chunks that each open alone. docs/formats.md has the layout.
import { checkRange, fields, type Bytes, type ByteSource } from '../bytes.ts';
import { RainforestError } from '../errors.ts';
import { damaged, decrypt, encrypt, importKey, NONCE_SIZE, TAG_SIZE, type GcmInput } from '../symmetric.ts';

const HEADER = Uint8Array.of(1);
export const CHUNK_SIZE = 64 * 1024;
const SEALED_CHUNK_SIZE = CHUNK_SIZE + TAG_SIZE;
/** 4 MiB: what is encrypted at once, and what an open book keeps. */
const CHUNKS_AT_HAND = 64;
const WHAT = 'The stored copy of this book';

export interface BodyLabel {
  libraryId: string;
  bookId: string;
  /** Before encryption. */
  size: number;
}

/** Binds a chunk to its book and place, and marks the last, so that none can be moved or cut off. */
function chunkInputs({ libraryId, bookId, size }: BodyLabel): (index: number) => GcmInput {
  const additionalData = fields('rainforest-book-v1', libraryId, bookId);
  return (index) => {
    const iv = new Uint8Array(NONCE_SIZE);
    new DataView(iv.buffer).setUint32(0, index, true);
    iv[NONCE_SIZE - 1] = Number((index + 1) * CHUNK_SIZE >= size);
    return { iv, additionalData };
  };
}

function split(bytes: Uint8Array, size: number): Uint8Array[] {
  return Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) =>
    bytes.subarray(i * size, (i + 1) * size),
  );
}

/** Reads a source from start to end, in pieces that are whole chunks. */
export async function* readThrough(source: ByteSource): AsyncGenerator<Uint8Array> {
  const step = CHUNKS_AT_HAND * CHUNK_SIZE;
  for (let offset = 0; offset < source.size; offset += step) {
    const length = Math.min(step, source.size - offset);
    const piece = await source.read(offset, length);
    if (piece.length !== length)
      throw new RainforestError('BAD_INPUT', 'The file changed while it was being read.');
    yield piece;
  }
}

/** The key must be new: a chunk's nonce is only its place. */
export async function* encryptBody(
  bookKey: Uint8Array,
  label: BodyLabel,
  file: ByteSource,
): AsyncGenerator<Uint8Array> {
  const key = await importKey(bookKey);
  const inputOf = chunkInputs(label);
  let index = 0;
  yield HEADER;
  for await (const piece of readThrough(file)) {
    yield* await Promise.all(split(piece, CHUNK_SIZE).map((chunk) => encrypt(key, inputOf(index++), chunk)));
  }
}

/** Fetches bytes `start` up to `end` of a body. */
export type FetchRange = (start: number, end: number) => Promise<Uint8Array>;

export async function decryptBody(
  bookKey: Uint8Array,
  label: BodyLabel,
  fetchRange: FetchRange,
): Promise<ByteSource> {
  const key = await importKey(bookKey);
  const inputOf = chunkInputs(label);
  const bodySize = HEADER.length + label.size + Math.ceil(label.size / CHUNK_SIZE) * TAG_SIZE;
  const offsetOf = (index: number): number => Math.min(HEADER.length + index * SEALED_CHUNK_SIZE, bodySize);
  // An archive is read in many small steps, often within one chunk.
  const recent = new Map<number, Bytes>();

  async function fetchChunks(first: number, last: number): Promise<Bytes[]> {
    const [start, end] = [first === 0 ? 0 : offsetOf(first), offsetOf(last + 1)];
    const body = await fetchRange(start, end);
    if (body.length !== end - start || (start === 0 && body[0] !== HEADER[0])) throw damaged(WHAT);
    const sealed = split(body.subarray(offsetOf(first) - start), SEALED_CHUNK_SIZE);
    return Promise.all(sealed.map((chunk, i) => decrypt(key, inputOf(first + i), chunk, WHAT)));
  }

  async function chunksOf(first: number, last: number): Promise<Bytes[]> {
    const chunks = Array.from({ length: last - first + 1 }, (_, i) => recent.get(first + i));
    const [from, to] = [chunks.indexOf(undefined), chunks.lastIndexOf(undefined)];
    if (from >= 0) {
      for (const [i, chunk] of (await fetchChunks(first + from, first + to)).entries()) {
        chunks[from + i] = chunk;
        recent.set(first + from + i, chunk);
      }
      for (const oldest of recent.keys()) if (recent.size > CHUNKS_AT_HAND) recent.delete(oldest);
    }
    return chunks as Bytes[];
  }

  return {
    size: label.size,
    async read(offset, length) {
      checkRange(offset, length);
      const result = new Uint8Array(Math.max(Math.min(length, label.size - offset), 0));
      if (result.length === 0) return result;
      const [first, last] = [
        Math.floor(offset / CHUNK_SIZE),
        Math.floor((offset + result.length - 1) / CHUNK_SIZE),
      ];
      let filled = 0;
      for (const chunk of await chunksOf(first, last)) {
        const skip = filled === 0 ? offset % CHUNK_SIZE : 0;
        const part = chunk.subarray(skip, skip + result.length - filled);
        result.set(part, filled);
        filled += part.length;
      }
      return result;
    },
  };
}

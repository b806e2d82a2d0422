// A book's encrypted body: a version byte, then chunks that each open alone. docs/specifications/formats.md has the layout.
import { fields, type ByteSource } from '../bytes.ts';
import { RainforestError } from '../errors.ts';
import { damaged, encrypt, importKey, NONCE_SIZE, TAG_SIZE, type GcmInput } from '../symmetric.ts';
import { chunkOpener } from './chunk-opener.ts';
import { CHUNK_SIZE, chunkedSource, CHUNKS_AT_HAND, split } from './chunks.ts';

const HEADER = Uint8Array.of(1);
const SEALED_CHUNK_SIZE = CHUNK_SIZE + TAG_SIZE;
const WHAT = 'The stored copy of this book';

export interface BodyLabel {
  libraryId: string;
  bookId: string;
  /** Before encryption. */
  size: number;
}

/** The length of the body of a file of that size. */
export const bodySize = (size: number): number =>
  HEADER.length + size + Math.ceil(size / CHUNK_SIZE) * TAG_SIZE;

/** Binds a chunk to its book and place, and marks the last, so that none can be moved or cut off. */
function chunkInputs({ libraryId, bookId, size }: BodyLabel): (index: number) => Required<GcmInput> {
  const additionalData = fields('rainforest-book-v1', libraryId, bookId);
  return (index) => {
    const iv = new Uint8Array(NONCE_SIZE);
    new DataView(iv.buffer).setUint32(0, index, true);
    iv[NONCE_SIZE - 1] = Number((index + 1) * CHUNK_SIZE >= size);
    return { iv, additionalData };
  };
}

/** Reads a source from start to end, in pieces that are whole chunks, with `ahead` more of them under way. */
export async function* readThrough(source: ByteSource, ahead = 0): AsyncGenerator<Uint8Array> {
  const step = CHUNKS_AT_HAND * CHUNK_SIZE;
  async function pieceAt(offset: number): Promise<Uint8Array> {
    const length = Math.min(step, source.size - offset);
    const piece = await source.read(offset, length);
    if (piece.length !== length)
      throw new RainforestError('BAD_INPUT', 'The file changed while it was being read.');
    return piece;
  }
  const underWay: Promise<Uint8Array>[] = [];
  for (let offset = 0; offset < source.size; offset += step) {
    const piece = pieceAt(offset);
    // Its failure is thrown in its turn, if that comes.
    piece.catch(() => undefined);
    const due = underWay.push(piece) > ahead && underWay.shift();
    if (due) yield await due;
  }
  yield* underWay;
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
  const open = await chunkOpener(bookKey, WHAT);
  const inputOf = chunkInputs(label);
  const offsetOf = (index: number): number =>
    Math.min(HEADER.length + index * SEALED_CHUNK_SIZE, bodySize(label.size));

  async function fetchChunks(first: number, last: number): Promise<Uint8Array[]> {
    const [start, end] = [first === 0 ? 0 : offsetOf(first), offsetOf(last + 1)];
    const body = await fetchRange(start, end);
    if (body.length !== end - start || (start === 0 && body[0] !== HEADER[0])) throw damaged(WHAT);
    const sealed = split(body.subarray(offsetOf(first) - start), SEALED_CHUNK_SIZE);
    return Promise.all(sealed.map((chunk, i) => open(inputOf(first + i), chunk)));
  }

  return chunkedSource(label.size, fetchChunks);
}

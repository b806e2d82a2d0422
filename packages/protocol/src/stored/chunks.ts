// Reading a file in whole chunks. It holds no cryptography, so that the page can use it too.
import { checkRange, type ByteSource } from '../bytes.ts';

export const CHUNK_SIZE = 64 * 1024;
/** 4 MiB: what is encrypted at once, and what an open book keeps. */
export const CHUNKS_AT_HAND = 64;

export function split(bytes: Uint8Array, size: number): Uint8Array[] {
  return Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) =>
    bytes.subarray(i * size, (i + 1) * size),
  );
}

/** `fetchChunks` gives the chunks from `first` to `last`, both included. */
export function chunkedSource(
  size: number,
  fetchChunks: (first: number, last: number) => Promise<Uint8Array[]>,
): ByteSource {
  // An archive is read in many small steps, often within one chunk.
  const recent = new Map<number, Uint8Array>();

  async function chunksOf(first: number, last: number): Promise<Uint8Array[]> {
    const chunks = Array.from({ length: last - first + 1 }, (_, i) => recent.get(first + i));
    const [from, to] = [chunks.indexOf(undefined), chunks.lastIndexOf(undefined)];
    if (from >= 0) {
      for (const [i, chunk] of (await fetchChunks(first + from, first + to)).entries()) {
        chunks[from + i] = chunk;
        recent.set(first + from + i, chunk);
      }
      for (const oldest of recent.keys()) if (recent.size > CHUNKS_AT_HAND) recent.delete(oldest);
    }
    return chunks as Uint8Array[];
  }

  return {
    size,
    async read(offset, length) {
      checkRange(offset, length);
      const result = new Uint8Array(Math.max(Math.min(length, size - offset), 0));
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

/** For a source of which each read is dear. */
export function buffered(source: ByteSource): ByteSource {
  return chunkedSource(source.size, async (first, last) =>
    split(await source.read(first * CHUNK_SIZE, (last - first + 1) * CHUNK_SIZE), CHUNK_SIZE),
  );
}

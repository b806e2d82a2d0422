// Books kept on this device. A copy is encrypted anew under the device's key, so it outlives a rotation or a rekey.
import { type Book, detailsOf } from '@rainforest/protocol/book';
import { checkRange, type ByteSource } from '@rainforest/protocol/bytes';
import { RainforestError } from '@rainforest/protocol/errors';
import type { BookFormat } from '@rainforest/protocol/formats';
import type { Actor } from '../actor.ts';
import { openBook } from '../books/open.ts';
import { fetchBook } from '../catalogue.ts';
import { unlessSilent } from '../patience.ts';
import { DeviceStore } from './device-store.ts';

const PIECE_SIZE = 512 * 1024;

export interface KeepOptions {
  onProgress?: (bytesDone: number) => void;
  /** Ends the download, and deletes what had arrived. */
  signal?: AbortSignal;
}

const bookEntry = (alias: string): string => `kept-${alias}`;
const pieceEntry = (alias: string, index: number | '' = ''): string => `piece-${alias}-${index}`;

export async function keepBook(actor: Actor, id: string, { onProgress, signal }: KeepOptions): Promise<void> {
  const device = new DeviceStore(actor);
  const alias = await device.alias(id);
  await device.exclusively(bookEntry(alias), async () => {
    if (await device.get(bookEntry(alias))) return;
    const [book, source] = await Promise.all([fetchBook(actor.server, id), openBook(actor, id)]);
    try {
      for (let offset = 0; offset < source.size; offset += PIECE_SIZE) {
        const piece = await source.read(offset, PIECE_SIZE);
        signal?.throwIfAborted();
        await device.put(pieceEntry(alias, offset / PIECE_SIZE), piece);
        onProgress?.(offset + piece.length);
      }
      // Last, so that a book that is listed is whole.
      await device.putJson(bookEntry(alias), book);
    } catch (cause) {
      await device.deleteAll(pieceEntry(alias));
      if ((cause as Error).name !== 'QuotaExceededError') throw cause;
      throw new RainforestError('TOO_LARGE', 'This device has no room for the book.', { cause });
    }
  });
}

export async function discardBook(actor: Actor, id: string): Promise<void> {
  const device = new DeviceStore(actor);
  const alias = await device.alias(id);
  await device.exclusively(bookEntry(alias), async () => {
    await device.deleteAll(bookEntry(alias));
    await device.deleteAll(pieceEntry(alias));
  });
}

/** Also frees what a download left behind when its page was closed. */
export async function keptBooks(actor: Actor): Promise<Book[]> {
  const device = new DeviceStore(actor);
  const books: Book[] = [];
  for (const alias of new Set((await device.names('piece-')).flatMap((name) => name.split('-')[1] ?? []))) {
    const book = await device.getJson<Book>(bookEntry(alias));
    // A record that was kept with format 2 has fewer details.
    if (book) {
      const { id, format, size } = book;
      const files = [{ id, contentId: id, format, size }];
      books.push({ ...book, ...detailsOf(book), formats: [format], files, free: false });
    } else await sweep(device, alias);
  }
  return books.sort((a, b) => a.title.localeCompare(b.title));
}

async function sweep(device: DeviceStore, alias: string): Promise<void> {
  const release = await device.claim(bookEntry(alias));
  try {
    if (release && !(await device.get(bookEntry(alias)))) await device.deleteAll(pieceEntry(alias));
  } finally {
    await release?.();
  }
}

/** A kept book is refused as any other is, but opens when the library does not answer. */
export async function openKeptOrFetch(actor: Actor, id: string, format?: BookFormat): Promise<ByteSource> {
  const device = new DeviceStore(actor);
  if ((await device.names('kept-')).length === 0) return openBook(actor, id, format);
  const alias = await device.alias(id);
  const book = await device.getJson<Book>(bookEntry(alias));
  if (!book || (format && format !== book.format)) return openBook(actor, id, format);
  await unlessSilent(openBook(actor, id));
  return keptSource(device, alias, book.size);
}

function keptSource(device: DeviceStore, alias: string, size: number): ByteSource {
  // An archive is read in many small steps, often within one piece.
  let recent: { index: number; piece: Uint8Array } | undefined;

  async function pieceAt(index: number): Promise<Uint8Array> {
    const piece = recent?.index === index ? recent.piece : await device.get(pieceEntry(alias, index));
    if (!piece) throw new RainforestError('NOT_FOUND', 'This book is no longer kept here. Open it again.');
    recent = { index, piece };
    return piece;
  }

  return {
    size,
    async read(offset, length) {
      checkRange(offset, length);
      const result = new Uint8Array(Math.max(Math.min(length, size - offset), 0));
      for (let filled = 0; filled < result.length;) {
        const skip = (offset + filled) % PIECE_SIZE;
        const piece = await pieceAt(Math.floor((offset + filled) / PIECE_SIZE));
        result.set(piece.subarray(skip, skip + result.length - filled), filled);
        filled += PIECE_SIZE - skip;
      }
      return result;
    },
  };
}

// Files kept on this device. A copy is encrypted anew under the device's key, so it outlives a rotation or a rekey.
import { type Book, detailsOf, type TitleFile } from '@rainforest/protocol/book';
import { checkRange, type ByteSource } from '@rainforest/protocol/bytes';
import { RainforestError } from '@rainforest/protocol/errors';
import type { Actor } from '../actor.ts';
import { DeviceStore } from './device-store.ts';

const VERSION = 2;
const PIECE_SIZE = 512 * 1024;
const PIECES_AT_HAND = 8;
/** Four of the largest files that can be hidden. */
const QUOTA = 256 * 2 ** 20;
/** An opening is noted no more often, since a write would delay it. */
const RECENT_MS = 3_600_000;

/** A title as it was when one of its files was fetched. `format` and `size` are that file's. */
export interface KeptBook extends Book {
  fileId: string;
  contentId: string;
  /** It stays until she discards it. The others make way for later books. */
  isPinned: boolean;
  /** To the hour, in ISO 8601. */
  openedAt: string;
}

/** In bytes. */
export interface DeviceUsage {
  /** By the files that are not pinned. */
  used: number;
  /** Past this, those that were opened longest ago are dropped. */
  quota: number;
  pinned: number;
}

type Stored = (KeptBook & { version: number }) | (Book & { version?: undefined });

const recordEntry = (alias: string): string => `kept-${alias}`;
const pieceEntries = (alias = ''): string => `piece-${alias}`;
const sizeOf = (copies: KeptBook[]): number => copies.reduce((sum, { size }) => sum + size, 0);

export class KeptBooks {
  readonly #device: DeviceStore;
  readonly #quota: number;

  constructor(actor: Actor, quota = QUOTA) {
    this.#device = new DeviceStore(actor);
    this.#quota = quota;
  }

  async isEmpty(): Promise<boolean> {
    return (await this.#device.names(recordEntry(''))).length === 0;
  }

  async get(fileId: string): Promise<KeptBook | undefined> {
    return this.#record(await this.#device.alias(fileId));
  }

  /** By title. It also frees what a download left behind when its page was closed. */
  async list(): Promise<KeptBook[]> {
    const copies: KeptBook[] = [];
    const pieces = await this.#device.names(pieceEntries());
    for (const alias of new Set(pieces.flatMap((name) => name.split('-')[1] ?? []))) {
      const copy = await this.#record(alias);
      if (copy) copies.push(copy);
      else await this.#unlessBusy(alias, () => this.#sweep(alias));
    }
    return copies.sort((a, b) => a.title.localeCompare(b.title));
  }

  async usage(): Promise<DeviceUsage> {
    const copies = await this.list();
    const pinned = sizeOf(copies.filter(({ isPinned }) => isPinned));
    return { used: sizeOf(copies) - pinned, quota: this.#quota, pinned };
  }

  /** One tab or process at a time changes a file's copy, so that a second click fetches nothing. */
  async exclusively<Result>(
    fileId: string,
    work: () => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result> {
    return this.#device.exclusively(recordEntry(await this.#device.alias(fileId)), work, signal);
  }

  /** Only within `exclusively`. An earlier copy stays until this one is whole. */
  async put(
    book: Book,
    { id: fileId, contentId, format, size }: TitleFile,
    source: ByteSource,
    {
      isPinned,
      signal,
      onStored,
    }: { isPinned: boolean; signal?: AbortSignal; onStored?: (bytes: number) => void },
  ): Promise<KeptBook> {
    const copy = { ...book, fileId, contentId, format, size, isPinned, openedAt: new Date().toISOString() };
    const [alias, pieces] = [await this.#device.alias(fileId), await this.#piecesOf(copy)];
    if (!isPinned) await this.#makeRoom(size);
    try {
      for (let offset = 0; offset < size; offset += PIECE_SIZE) {
        const piece = await source.read(offset, PIECE_SIZE);
        signal?.throwIfAborted();
        await this.#device.put(`${pieces}${offset / PIECE_SIZE}`, piece);
        onStored?.(offset + piece.length);
      }
      // Last, so that a book that is listed is whole.
      await this.#save(alias, copy);
      return copy;
    } catch (cause) {
      const { name, code } = cause as { name?: string; code?: unknown };
      if (name !== 'QuotaExceededError' && code !== 'ENOSPC') throw cause;
      throw new RainforestError('TOO_LARGE', 'This device has no room for the book.', { cause });
    } finally {
      await this.#sweep(alias);
    }
  }

  /** Only within `exclusively`. False if the file is not kept. */
  async pin(fileId: string): Promise<boolean> {
    const alias = await this.#device.alias(fileId);
    const copy = await this.#record(alias);
    if (copy) await this.#save(alias, { ...copy, isPinned: true });
    return copy !== undefined;
  }

  async discard(fileId: string): Promise<void> {
    const alias = await this.#device.alias(fileId);
    await this.#device.exclusively(recordEntry(alias), () => this.#delete(alias));
  }

  async open(copy: KeptBook): Promise<ByteSource> {
    if (Date.now() - Date.parse(copy.openedAt) > RECENT_MS) {
      const alias = await this.#device.alias(copy.fileId);
      // A full device must still open what it has.
      await this.#unlessBusy(alias, () => this.#noteOpening(alias)).catch(() => undefined);
    }
    return pieceSource(this.#device, await this.#piecesOf(copy), copy.size);
  }

  async #noteOpening(alias: string): Promise<void> {
    const copy = await this.#record(alias);
    if (copy) await this.#save(alias, { ...copy, openedAt: new Date().toISOString() });
  }

  async #makeRoom(size: number): Promise<void> {
    const loose = (await this.list()).filter(({ isPinned }) => !isPinned);
    let excess = sizeOf(loose) + size - this.#quota;
    for (const copy of loose.sort((a, b) => a.openedAt.localeCompare(b.openedAt))) {
      if (excess <= 0) return;
      const alias = await this.#device.alias(copy.fileId);
      await this.#unlessBusy(alias, async () => {
        if (!(await this.#record(alias))?.isPinned) await this.#delete(alias);
      });
      excess -= copy.size;
    }
  }

  async #record(alias: string): Promise<KeptBook | undefined> {
    const stored = await this.#device.getJson<Stored>(recordEntry(alias));
    if (!stored) return undefined;
    if (stored.version === undefined) return fromFirstVersion(stored);
    const { version, ...copy } = stored;
    if (version === VERSION) return copy;
    throw new RainforestError('DAMAGED', 'A newer Rainforest kept a book on this device. Use that one.');
  }

  #save(alias: string, copy: KeptBook): Promise<void> {
    return this.#device.putJson(recordEntry(alias), { version: VERSION, ...copy });
  }

  /** How the names of a copy's pieces start. A replacement's differ, so that no open book mixes the two. */
  async #piecesOf({ fileId, contentId }: KeptBook): Promise<string> {
    const edition = contentId === fileId ? '' : `${await this.#device.alias(contentId)}-`;
    return `${pieceEntries(await this.#device.alias(fileId))}-${edition}`;
  }

  async #delete(alias: string): Promise<void> {
    await this.#device.deleteAll(recordEntry(alias));
    await this.#sweep(alias);
  }

  /** Deletes the pieces that are not those of the file's record. */
  async #sweep(alias: string): Promise<void> {
    const copy = await this.#record(alias);
    const own = copy && (await this.#piecesOf(copy));
    await this.#device.deleteAll(pieceEntries(alias), (name) => name.replace(/\d+$/, '') !== own);
  }

  async #unlessBusy(alias: string, work: () => Promise<void>): Promise<void> {
    const release = await this.#device.claim(recordEntry(alias));
    if (release) await work().finally(release);
  }
}

/** It had fewer details and one file, and was kept only if she asked. */
function fromFirstVersion(book: Book): KeptBook {
  const { id, format, size } = book;
  const title = {
    ...book,
    ...detailsOf(book),
    files: [{ id, contentId: id, format, size }],
    formats: [format],
    free: false,
  };
  return { ...title, fileId: id, contentId: id, isPinned: true, openedAt: book.addedAt };
}

function pieceSource(device: DeviceStore, pieces: string, size: number): ByteSource {
  // An archive is read in many small steps, to and fro between a few pieces.
  const recent = new Map<number, Promise<Uint8Array | undefined>>();

  async function pieceAt(index: number): Promise<Uint8Array> {
    const read = recent.get(index) ?? device.get(`${pieces}${index}`);
    recent.set(index, read);
    for (const oldest of recent.keys()) if (recent.size > PIECES_AT_HAND) recent.delete(oldest);
    const piece = await read.catch((error: unknown) => {
      recent.delete(index);
      throw error;
    });
    if (piece) return piece;
    throw new RainforestError('NOT_FOUND', 'This book is no longer kept here. Open it again.');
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

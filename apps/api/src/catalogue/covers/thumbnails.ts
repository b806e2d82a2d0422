import { createHash } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Inject, Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import { MAX_COVER_BYTES, SVG_TYPE } from '@rainforest/protocol/book';
import { RainforestError } from '@rainforest/protocol/errors';
import { LRUCache } from 'lru-cache';
import { HttpFailure } from '../../http/failures.ts';
import { SETTINGS, type Settings } from '../../settings.ts';
import { BlobStore } from '../../store/blob-store.ts';
import { Thumbnailer } from './thumbnailer.ts';

const FOLDER = 'thumbnails-1';
/** An SVG this small is its own thumbnail, which keeps it sharp and its text in the reader's fonts. */
const SMALL_SVG_BYTES = 8 * 1024;
const MAX_WAITING = 256;
/** A failure may be due to a busy machine, so it is not kept for good. */
const FAILURE_KEPT_MS = 600_000;

export interface Thumbnail {
  bytes: Uint8Array;
  mediaType: string;
}

/** Makes a cover's thumbnail when it is first asked for, and keeps it in the API's cache. */
@Injectable()
export class Thumbnails implements OnModuleDestroy {
  @Inject(SETTINGS) private readonly settings!: Settings;
  @Inject(BlobStore) private readonly blobs!: BlobStore;

  private readonly waiting = new Map<string, Promise<Uint8Array>>();
  private readonly failures = new LRUCache<string, RainforestError>({ max: 10_000, ttl: FAILURE_KEPT_MS });
  private lastTurn: Promise<unknown> = Promise.resolve();
  private thumbnailer?: Thumbnailer;
  private closed = false;

  async onModuleDestroy(): Promise<void> {
    this.closed = true;
    this.thumbnailer?.stop();
    await this.lastTurn;
  }

  /** `hash` and `mediaType` are those of a cover that the catalogue names. */
  async of(hash: string, mediaType: string): Promise<Thumbnail> {
    const kept = await this.kept(hash);
    if (kept) return { bytes: kept, mediaType: 'image/webp' };
    const size = await this.blobs.size(hash);
    if (!size) throw damaged(hash);
    if (mediaType === SVG_TYPE && size <= SMALL_SVG_BYTES)
      return { bytes: await this.cover(hash, size), mediaType };
    return {
      bytes: await (this.waiting.get(hash) ?? this.queue(hash, size, mediaType)),
      mediaType: 'image/webp',
    };
  }

  forget(hash: string): Promise<void> {
    return rm(this.pathOf(hash), { force: true });
  }

  private queue(hash: string, size: number, mediaType: string): Promise<Uint8Array> {
    const failure = this.failures.get(hash);
    if (failure) throw failure;
    if (size > MAX_COVER_BYTES) throw this.failed(hash, 'It is larger than 8 MiB.');
    if (this.waiting.size >= MAX_WAITING) {
      throw new RainforestError('UNAVAILABLE', 'Too many thumbnails are being made. Try again shortly.');
    }
    const turn = this.lastTurn.then(() => this.make(hash, size, mediaType));
    this.waiting.set(hash, turn);
    this.lastTurn = turn.catch(() => undefined).then(() => this.waiting.delete(hash));
    return turn;
  }

  /** The cover is read only now, so that those which wait take no memory. */
  private async make(hash: string, size: number, mediaType: string): Promise<Uint8Array> {
    this.refuseIfClosed();
    const cover = await this.cover(hash, size);
    this.refuseIfClosed();
    this.thumbnailer ??= new Thumbnailer(this.settings.thumbnailer);
    const answer = await this.thumbnailer.make({ cover, mediaType });
    if ('failure' in answer) {
      this.refuseIfClosed();
      throw this.failed(hash, answer.failure);
    }
    await this.keep(hash, answer.thumbnail);
    return answer.thumbnail;
  }

  /** Checked, since a thumbnail of damaged bytes would outlive their repair. */
  private async cover(hash: string, size: number): Promise<Uint8Array> {
    const bytes = await buffer(await this.blobs.read(hash, 0, size - 1));
    if (createHash('sha256').update(bytes).digest('hex') !== hash) throw damaged(hash);
    return bytes;
  }

  private async kept(hash: string): Promise<Uint8Array | undefined> {
    const bytes = await readFile(this.pathOf(hash)).catch(() => undefined);
    // A WebP states its own length, which shows a file that is half written.
    return bytes && bytes.length > 8 && bytes.readUInt32LE(4) === bytes.length - 8 ? bytes : undefined;
  }

  private async keep(hash: string, thumbnail: Uint8Array): Promise<void> {
    const path = this.pathOf(hash);
    try {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, thumbnail);
    } catch (error) {
      Logger.warn(`A thumbnail was not saved, so it will be made again: ${String(error)}`, Thumbnails.name);
    }
  }

  private failed(hash: string, reason: string): RainforestError {
    const failure = new RainforestError('NOT_FOUND', `The cover ${hash} has no thumbnail. ${reason}`);
    Logger.warn(failure.message, Thumbnails.name);
    this.failures.set(hash, failure);
    return failure;
  }

  private refuseIfClosed(): void {
    if (this.closed) throw new RainforestError('UNAVAILABLE', 'The library is stopping.');
  }

  private pathOf(hash: string): string {
    return join(this.settings.cacheDirectory, FOLDER, hash.slice(0, 2), `${hash}.webp`);
  }
}

function damaged(hash: string): HttpFailure {
  return new HttpFailure(
    404,
    'DAMAGED',
    `The cover ${hash} is missing from the library's store, or damaged.`,
  );
}

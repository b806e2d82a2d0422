import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { LibraryService } from '../library/library.service.ts';
import { askPublic, publicCalls } from '../relay/public-calls.ts';
import type { Relay } from '../relay/relay.ts';
import { RELAY } from '../settings.ts';

/** A private fetch of a shelf reads them all. This is room for those of 200,000 files. */
const CACHE_BYTES = 128 * 2 ** 20;

@Injectable()
export class ShelvesService implements OnModuleInit {
  @Inject(RELAY) private readonly relay!: Relay;
  @Inject(LibraryService) private readonly library!: LibraryService;

  private cache = emptyCache();

  onModuleInit(): void {
    this.library.onChange(() => {
      this.cache = emptyCache();
    });
  }

  /** An encoded Notice of the shelf. */
  async notice(id: number, ticket: Uint8Array): Promise<Buffer> {
    // An answer that was on its way during a change goes to the old cache, and is dropped with it.
    const { cache } = this;
    const key = `${id} ${Buffer.from(ticket).toString('base64')}`;
    let notice = cache.get(key);
    if (!notice) {
      notice = Buffer.from((await askPublic(this.relay, publicCalls.getShelf, { id, ticket })).shelf);
      cache.set(key, notice);
    }
    return notice;
  }

  /** Those of the first so many shelves. They are asked for one by one, which leaves the enclave free for others. */
  async notices(count: number, ticket: Uint8Array): Promise<Buffer[]> {
    const notices: Buffer[] = [];
    while (notices.length < count) notices.push(await this.notice(notices.length, ticket));
    return notices;
  }
}

function emptyCache(): LRUCache<string, Buffer> {
  return new LRUCache({ maxSize: CACHE_BYTES, sizeCalculation: (notice, key) => notice.length + key.length });
}

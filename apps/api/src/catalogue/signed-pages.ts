import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { LibraryService } from '../library/library.service.ts';
import { askPublic, publicCalls } from '../relay/public-calls.ts';
import type { Relay } from '../relay/relay.ts';
import { RELAY } from '../settings.ts';
import { Indexer } from './indexer.ts';

const CACHE_BYTES = 96 * 2 ** 20;
/** About what a set spends on an id. */
const BYTES_PER_ID = 80;

interface Page {
  gzipped: Buffer;
  end: number;
  isFull: boolean;
  ids: Set<string>;
}

/** The log of changes as the enclave signs it for members' devices. Each page is signed and compressed once. */
@Injectable()
export class SignedPages implements OnModuleInit {
  @Inject(RELAY) private readonly relay!: Relay;
  @Inject(LibraryService) private readonly library!: LibraryService;
  @Inject(Indexer) private readonly indexer!: Indexer;

  private readonly cache = new LRUCache<number, Page>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ gzipped, ids }) => gzipped.length + ids.size * BYTES_PER_ID,
    ignoreFetchAbort: true,
    fetchMethod: async (cursor) => {
      const answer = await askPublic(this.relay, publicCalls.getCataloguePage, { cursor });
      const gzipped = await promisify(gzip)(answer.page);
      return { gzipped, end: answer.cursor, isFull: answer.isFull, ids: new Set(answer.bookIds) };
    },
  });

  onModuleInit(): void {
    // A later page would correct it, but a new device would fetch the record twice, or one that is withdrawn.
    this.indexer.onChanges((changes) => {
      for (const [start, { ids }] of [...this.cache.entries()])
        if (changes.some(({ id }) => ids.has(id))) this.cache.delete(start);
    });
  }

  /** An encoded Notice, under gzip. */
  async from(cursor: number): Promise<Buffer> {
    await this.indexer.current();
    let { changes } = await this.library.state();
    // Another copy of the API may have told her of a change first.
    if (cursor > changes) ({ changes } = await this.library.freshState());
    const start = Math.min(cursor, changes);
    const page = await this.cache.forceFetch(start);
    if (page.isFull || page.end >= changes) return page.gzipped;
    return (await this.cache.forceFetch(start, { forceRefresh: true })).gzipped;
  }
}

import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { coalesce } from '../coalesce.ts';
import { HourlyTask } from '../hourly-task.ts';
import { BLOB_STORE, type BlobStore } from '../store/blob-store.ts';
import { Indexer } from './indexer.ts';

/** A cover that was uploaded again may belong to a book that is still on its way to the ledger. */
const SPARED_FOR_MS = 24 * 3_600_000;

/**
 * Deletes the blobs that the ledger names as retired. One that it merely does not mention stays:
 * the ledger may have been restored from a backup that is older than the store.
 */
@Injectable()
export class Reclaimer extends HourlyTask implements OnApplicationBootstrap {
  @Inject(BLOB_STORE) private readonly store!: BlobStore;
  @Inject(Indexer) private readonly indexer!: Indexer;

  onApplicationBootstrap(): void {
    this.indexer.onRetirement(() => void this.attempt());
  }

  protected readonly run = coalesce(async () => {
    const index = await this.indexer.current();
    for (const hash of index.retiredBlobs()) {
      // The index moves on while this waits for the store.
      if (index.isRetired(hash)) await this.store.remove(hash, new Date(Date.now() - SPARED_FOR_MS));
    }
  });
}

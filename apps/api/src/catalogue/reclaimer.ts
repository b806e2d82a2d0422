import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import type { Store } from '@rainforest/store';
import { Archiver } from '../archive/archiver.ts';
import { findStrays } from '../archive/strays.ts';
import { coalesce } from '@rainforest/protocol/coalesce';
import { HourlyTask } from '../hourly-task.ts';
import type { Relay } from '../relay/relay.ts';
import { RELAY, STORE } from '../settings.ts';
import { BlobStore } from '../store/blob-store.ts';
import { Thumbnails } from './covers/thumbnails.ts';
import { Indexer } from './indexer.ts';

const DAY_MS = 24 * 3_600_000;
/** A cover that was uploaded again may belong to a book that is still on its way to the ledger. */
const RETIRED_SPARED_MS = DAY_MS;
const STRAY_SPARED_MS = 7 * DAY_MS;
/** Looking for strays lists the whole store, so it waits until a start is over. */
const FIRST_SEARCH_MS = 1_800_000;

/** Deletes the blobs that the ledger names as retired, and once a day those that no record names. */
@Injectable()
export class Reclaimer extends HourlyTask implements OnApplicationBootstrap {
  @Inject(STORE) private readonly store!: Store;
  @Inject(RELAY) private readonly relay!: Relay;
  @Inject(BlobStore) private readonly blobs!: BlobStore;
  @Inject(Indexer) private readonly indexer!: Indexer;
  @Inject(Archiver) private readonly archiver!: Archiver;
  @Inject(Thumbnails) private readonly thumbnails!: Thumbnails;

  private searchAt = Date.now() + FIRST_SEARCH_MS;

  onApplicationBootstrap(): void {
    this.indexer.onChanges((changes) => {
      if (changes.some(({ retiredBlobs }) => retiredBlobs.length > 0)) void this.attempt();
    });
  }

  protected readonly run = coalesce(async () => {
    const index = await this.indexer.current();
    await this.remove(index.retiredBlobs(), new Date(Date.now() - RETIRED_SPARED_MS));
    if (Date.now() < this.searchAt) return;
    const writtenBefore = new Date(Date.now() - STRAY_SPARED_MS);
    const strays = await findStrays(this.store, index, writtenBefore);
    // Only a ledger that commits is known to be current. Asking costs a block, so an idle library never does.
    if (strays.length > 0) await this.relay.tick();
    this.searchAt = Date.now() + DAY_MS;
    await this.remove(strays, writtenBefore);
  });

  private async remove(hashes: string[], writtenBefore: Date): Promise<void> {
    if (hashes.length === 0) return;
    // Until then the archive may name a blob that a book has stopped using, and no other.
    await this.archiver.catchUp();
    for (const hash of hashes) {
      // The log moves on while this waits for the store, and halfway through a merge no title has the blob.
      if ((await this.indexer.current()).uses(hash)) continue;
      await this.blobs.remove(hash, writtenBefore);
      await this.thumbnails.forget(hash);
    }
  }
}

import { join } from 'node:path';
import { Inject, Module, type OnModuleDestroy } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module.ts';
import { LibraryModule } from '../library/library.module.ts';
import { ReadingModule } from '../reading/reading.module.ts';
import { SETTINGS, type Settings } from '../settings.ts';
import { BlobStore } from '../store/blob-store.ts';
import { StoreModule } from '../store/store.module.ts';
import { Answerer } from './answerer.ts';
import { BlobRows } from './blob-rows.ts';
import { CrowdsService } from './crowds.service.ts';
import { FetchController } from './fetch.controller.ts';
import { FetchQueue } from './queue.ts';

function blobRows({ store, cacheDirectory }: Settings, blobs: BlobStore): BlobRows {
  const rows = new BlobRows(store, join(cacheDirectory, 'rows'));
  blobs.onWritten((hash) => {
    rows.forget(hash);
  });
  return rows;
}

@Module({
  imports: [CatalogueModule, LibraryModule, ReadingModule, StoreModule],
  controllers: [FetchController],
  providers: [
    { provide: Answerer, inject: [SETTINGS], useFactory: ({ answerer }: Settings) => new Answerer(answerer) },
    { provide: FetchQueue, inject: [Answerer], useFactory: (answerer: Answerer) => new FetchQueue(answerer) },
    { provide: BlobRows, inject: [SETTINGS, BlobStore], useFactory: blobRows },
    CrowdsService,
  ],
  exports: [FetchQueue],
})
export class FetchModule implements OnModuleDestroy {
  @Inject(Answerer) private readonly answerer!: Answerer;

  onModuleDestroy(): void {
    this.answerer.close();
  }
}

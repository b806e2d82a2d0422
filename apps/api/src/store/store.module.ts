import { Module } from '@nestjs/common';
import type { Store } from '@rainforest/store';
import { STORE } from '../settings.ts';
import { BlobSender } from './blob-sender.ts';
import { BlobStore } from './blob-store.ts';

@Module({
  providers: [
    { provide: BlobStore, inject: [STORE], useFactory: (store: Store) => new BlobStore(store) },
    BlobSender,
  ],
  exports: [BlobStore, BlobSender],
})
export class StoreModule {}

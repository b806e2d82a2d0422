import { Module } from '@nestjs/common';
import { SETTINGS, type Settings } from '../settings.ts';
import { BlobSender } from './blob-sender.ts';
import { BLOB_STORE } from './blob-store.ts';
import { FolderStore } from './folder-store.ts';

@Module({
  providers: [
    {
      provide: BLOB_STORE,
      inject: [SETTINGS],
      useFactory: ({ storeDirectory }: Settings) => new FolderStore(storeDirectory),
    },
    BlobSender,
  ],
  exports: [BLOB_STORE, BlobSender],
})
export class StoreModule {}

import { Module } from '@nestjs/common';
import { ArchiveModule } from '../archive/archive.module.ts';
import { LibraryModule } from '../library/library.module.ts';
import { StoreModule } from '../store/store.module.ts';
import { CatalogueResolver } from './catalogue.resolver.ts';
import { CatalogueService } from './catalogue.service.ts';
import { CoversController } from './covers.controller.ts';
import { Thumbnails } from './covers/thumbnails.ts';
import { Indexer } from './indexer.ts';
import { Reclaimer } from './reclaimer.ts';

@Module({
  imports: [ArchiveModule, LibraryModule, StoreModule],
  controllers: [CoversController],
  providers: [Indexer, CatalogueService, CatalogueResolver, Reclaimer, Thumbnails],
  exports: [CatalogueService],
})
export class CatalogueModule {}

import { Module } from '@nestjs/common';
import { ArchiveModule } from '../archive/archive.module.ts';
import { LibraryModule } from '../library/library.module.ts';
import { StoreModule } from '../store/store.module.ts';
import { CatalogueResolver } from './catalogue.resolver.ts';
import { CatalogueService } from './catalogue.service.ts';
import { ChangesController } from './changes.controller.ts';
import { CoversController } from './covers.controller.ts';
import { Packs } from './covers/packs.ts';
import { Thumbnails } from './covers/thumbnails.ts';
import { Indexer } from './indexer.ts';
import { Reclaimer } from './reclaimer.ts';
import { SignedPages } from './signed-pages.ts';

@Module({
  imports: [ArchiveModule, LibraryModule, StoreModule],
  controllers: [ChangesController, CoversController],
  providers: [Indexer, CatalogueService, CatalogueResolver, Packs, Reclaimer, SignedPages, Thumbnails],
  exports: [CatalogueService],
})
export class CatalogueModule {}

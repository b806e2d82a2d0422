import { Module } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module.ts';
import { LibraryModule } from '../library/library.module.ts';
import { StoreModule } from '../store/store.module.ts';
import { FreeController } from './free.controller.ts';
import { ListsResolver } from './lists.resolver.ts';

/** What librarians put in front of visitors: the home page's lists, and the free titles. */
@Module({
  imports: [CatalogueModule, LibraryModule, StoreModule],
  controllers: [FreeController],
  providers: [ListsResolver],
})
export class ListsModule {}

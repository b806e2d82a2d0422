import { Module } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module.ts';
import { LibraryModule } from '../library/library.module.ts';
import { StoreModule } from '../store/store.module.ts';
import { ReadingController } from './reading.controller.ts';
import { ShelvesService } from './shelves.service.ts';

@Module({
  imports: [CatalogueModule, LibraryModule, StoreModule],
  controllers: [ReadingController],
  providers: [ShelvesService],
  exports: [ShelvesService],
})
export class ReadingModule {}

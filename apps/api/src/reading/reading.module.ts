import { Module } from '@nestjs/common';
import { LibraryModule } from '../library/library.module.ts';
import { StoreModule } from '../store/store.module.ts';
import { ReadingController } from './reading.controller.ts';
import { ShelvesService } from './shelves.service.ts';

@Module({
  imports: [LibraryModule, StoreModule],
  controllers: [ReadingController],
  providers: [ShelvesService],
})
export class ReadingModule {}

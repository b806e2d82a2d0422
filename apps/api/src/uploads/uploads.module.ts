import { Module } from '@nestjs/common';
import { LibraryModule } from '../library/library.module.ts';
import { StoreModule } from '../store/store.module.ts';
import { Sweeper } from './sweeper.ts';
import { UploadsController } from './uploads.controller.ts';
import { UploadsService } from './uploads.service.ts';

@Module({
  imports: [LibraryModule, StoreModule],
  controllers: [UploadsController],
  providers: [UploadsService, Sweeper],
})
export class UploadsModule {}

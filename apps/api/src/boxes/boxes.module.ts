import { Module } from '@nestjs/common';
import { LibraryModule } from '../library/library.module.ts';
import { BoxesController } from './boxes.controller.ts';
import { BoxesService } from './boxes.service.ts';
import { LinksController } from './links.controller.ts';
import { LinksService } from './links.service.ts';

@Module({
  imports: [LibraryModule],
  controllers: [BoxesController, LinksController],
  providers: [BoxesService, LinksService],
})
export class BoxesModule {}

import { Module } from '@nestjs/common';
import { LibraryModule } from '../library/library.module.ts';
import { SETTINGS, type Settings } from '../settings.ts';
import { BOX_STORE } from './box-store.ts';
import { BoxesController } from './boxes.controller.ts';
import { BoxesService } from './boxes.service.ts';
import { FolderBoxStore } from './folder-box-store.ts';
import { Holders } from './holders.ts';
import { LinksController } from './links.controller.ts';
import { LinksService } from './links.service.ts';

@Module({
  imports: [LibraryModule],
  controllers: [BoxesController, LinksController],
  providers: [
    {
      provide: BOX_STORE,
      inject: [SETTINGS],
      useFactory: ({ storeDirectory }: Settings) => new FolderBoxStore(storeDirectory),
    },
    Holders,
    BoxesService,
    LinksService,
  ],
})
export class BoxesModule {}

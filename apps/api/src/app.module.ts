import { type DynamicModule, Module } from '@nestjs/common';
import { ActionsModule } from './actions/actions.module.ts';
import { BoxesModule } from './boxes/boxes.module.ts';
import { CatalogueModule } from './catalogue/catalogue.module.ts';
import { CommitteeModule } from './committee/committee.module.ts';
import { DemoModule } from './demo/demo.module.ts';
import { FetchModule } from './fetch/fetch.module.ts';
import { graphqlModule } from './graphql/endpoint.ts';
import type { Callers } from './http/callers.ts';
import type { Blocks } from './library/library.service.ts';
import { LibraryModule } from './library/library.module.ts';
import { ListsModule } from './lists/lists.module.ts';
import { OperationsModule } from './operations/operations.module.ts';
import { BookPage } from './page/book-page.ts';
import { PageServer } from './page/page-server.ts';
import { ReadingModule } from './reading/reading.module.ts';
import type { Relay } from './relay/relay.ts';
import { ServicesModule } from './services/services.module.ts';
import { BLOCKS, CALLERS, RELAY, SETTINGS, type Settings, STORE } from './settings.ts';
import { StewardModule } from './steward/steward.module.ts';
import { UploadsModule } from './uploads/uploads.module.ts';

@Module({})
class GivenModule {}

@Module({
  imports: [
    graphqlModule(),
    LibraryModule,
    ActionsModule,
    BoxesModule,
    CatalogueModule,
    ListsModule,
    ReadingModule,
    FetchModule,
    // Before the uploads, whose route for a part would also match an attachment's.
    CommitteeModule,
    UploadsModule,
    ServicesModule,
    StewardModule,
    OperationsModule,
  ],
  // The root module starts last, so the page gets only the paths that no route has taken.
  providers: [BookPage, PageServer],
})
export class AppModule {
  static with(settings: Settings, relay: Relay, blocks: Blocks, callers: Callers): DynamicModule {
    const providers = [
      { provide: SETTINGS, useValue: settings },
      { provide: STORE, useValue: settings.store },
      { provide: CALLERS, useValue: callers },
      { provide: RELAY, useValue: relay },
      { provide: BLOCKS, useValue: blocks },
    ];
    return {
      module: AppModule,
      imports: [
        { module: GivenModule, global: true, providers, exports: providers },
        ...(settings.demo ? [DemoModule.with(settings.demo)] : []),
      ],
    };
  }
}

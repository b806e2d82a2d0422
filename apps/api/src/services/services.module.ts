import { Module } from '@nestjs/common';
import { ActionsModule } from '../actions/actions.module.ts';
import { LibraryModule } from '../library/library.module.ts';
import { PlainServices } from './plain-services.ts';
import { CONTROLLERS } from './services.controller.ts';
import { ServicesResolver } from './services.resolver.ts';

@Module({
  imports: [ActionsModule, LibraryModule],
  controllers: CONTROLLERS,
  providers: [PlainServices, ServicesResolver],
})
export class ServicesModule {}

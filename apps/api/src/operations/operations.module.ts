import { Module } from '@nestjs/common';
import { TerminusModule } from '@nestjs/terminus';
import { FetchModule } from '../fetch/fetch.module.ts';
import { LibraryModule } from '../library/library.module.ts';
import { HealthController } from './health.controller.ts';
import { Health } from './health.ts';
import { Metrics } from './metrics.ts';

@Module({
  imports: [FetchModule, LibraryModule, TerminusModule.forRoot({ logger: false })],
  controllers: [HealthController],
  providers: [Health, Metrics],
})
export class OperationsModule {}

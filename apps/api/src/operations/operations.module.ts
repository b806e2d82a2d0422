import { Module } from '@nestjs/common';
import { TerminusModule } from '@nestjs/terminus';
import { LibraryModule } from '../library/library.module.ts';
import { HealthController } from './health.controller.ts';
import { Health } from './health.ts';
import { Metrics } from './metrics.ts';

@Module({
  imports: [LibraryModule, TerminusModule.forRoot({ logger: false })],
  controllers: [HealthController],
  providers: [Health, Metrics],
})
export class OperationsModule {}

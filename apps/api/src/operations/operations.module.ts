import { Module } from '@nestjs/common';
import { TerminusModule } from '@nestjs/terminus';
import { LibraryModule } from '../library/library.module.ts';
import { HealthController } from './health.controller.ts';

@Module({
  imports: [LibraryModule, TerminusModule.forRoot({ logger: false })],
  controllers: [HealthController],
})
export class OperationsModule {}

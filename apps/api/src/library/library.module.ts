import { Module } from '@nestjs/common';
import { Clock } from './clock.ts';
import { HealthController } from './health.controller.ts';
import { LibraryResolver } from './library.resolver.ts';
import { LibraryService } from './library.service.ts';
import { Rotations } from './rotations.ts';

@Module({
  controllers: [HealthController],
  providers: [LibraryService, LibraryResolver, Clock, Rotations],
  exports: [LibraryService],
})
export class LibraryModule {}

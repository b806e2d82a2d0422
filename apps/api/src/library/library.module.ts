import { Module } from '@nestjs/common';
import { Backups } from './backups.ts';
import { Checkpointer } from './checkpointer.ts';
import { CheckpointsController } from './checkpoints.controller.ts';
import { Clock } from './clock.ts';
import { Grants } from './grants.ts';
import { LibraryResolver } from './library.resolver.ts';
import { LibraryService } from './library.service.ts';
import { Rotations } from './rotations.ts';

@Module({
  controllers: [CheckpointsController],
  providers: [Grants, LibraryService, LibraryResolver, Backups, Checkpointer, Clock, Rotations],
  exports: [Grants, LibraryService, Backups],
})
export class LibraryModule {}

import { Module } from '@nestjs/common';
import { Backups } from './backups.ts';
import { Clock } from './clock.ts';
import { LibraryResolver } from './library.resolver.ts';
import { LibraryService } from './library.service.ts';
import { Rotations } from './rotations.ts';

@Module({
  providers: [LibraryService, LibraryResolver, Backups, Clock, Rotations],
  exports: [LibraryService],
})
export class LibraryModule {}

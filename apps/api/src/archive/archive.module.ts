import { Module } from '@nestjs/common';
import { LibraryModule } from '../library/library.module.ts';
import { Archiver } from './archiver.ts';

@Module({ imports: [LibraryModule], providers: [Archiver], exports: [Archiver] })
export class ArchiveModule {}

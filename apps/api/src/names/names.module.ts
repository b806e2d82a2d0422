import { Module } from '@nestjs/common';
import { LibraryModule } from '../library/library.module.ts';
import { NameEraser } from './name-eraser.ts';
import { NameKeySweeper } from './name-key-sweeper.ts';

@Module({ imports: [LibraryModule], providers: [NameEraser, NameKeySweeper], exports: [NameEraser] })
export class NamesModule {}

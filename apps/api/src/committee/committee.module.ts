import { Module } from '@nestjs/common';
import { LibraryModule } from '../library/library.module.ts';
import { AttachmentsController } from './attachments.controller.ts';
import { Attachments } from './attachments.ts';
import { WitnessesResolver } from './witnesses.resolver.ts';

@Module({
  imports: [LibraryModule],
  controllers: [AttachmentsController],
  providers: [Attachments, WitnessesResolver],
})
export class CommitteeModule {}

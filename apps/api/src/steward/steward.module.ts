import { Module } from '@nestjs/common';
import { StewardController } from './steward.controller.ts';

@Module({ controllers: [StewardController] })
export class StewardModule {}

import {
  Controller,
  Get,
  Header,
  HttpCode,
  Inject,
  Param,
  Put,
  Req,
  StreamableFile,
  UseGuards,
} from '@nestjs/common';
import type { Request } from 'express';
import { blobHash } from '../http/parameters.ts';
import { GrantGuard } from '../uploads/grant.guard.ts';
import { wholePartOf } from '../uploads/uploads.service.ts';
import { Attachments } from './attachments.ts';

@Controller('uploads/attachments')
@UseGuards(GrantGuard)
export class AttachmentsController {
  @Inject(Attachments) private readonly attachments!: Attachments;

  @Put(':hash')
  @HttpCode(204)
  async put(@Param('hash') hash: string, @Req() request: Request): Promise<void> {
    await this.attachments.put(blobHash(hash), await wholePartOf(request));
  }

  @Get(':hash')
  @Header('Cache-Control', 'no-store')
  async get(@Param('hash') hash: string): Promise<StreamableFile> {
    return new StreamableFile(await this.attachments.get(blobHash(hash)));
  }
}

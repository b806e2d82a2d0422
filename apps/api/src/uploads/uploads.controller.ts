import { Body, Controller, HttpCode, Inject, Param, Post, Put, Req, UseGuards } from '@nestjs/common';
import type { Request } from 'express';
import { blobHash, hexDigits, pathNumber } from '../http/parameters.ts';
import { GrantGuard } from './grant.guard.ts';
import { UploadsService } from './uploads.service.ts';

const uploadId = (text: string): string => hexDigits('upload id', text, 32);

@Controller('uploads')
@UseGuards(GrantGuard)
export class UploadsController {
  @Inject(UploadsService) private readonly uploads!: UploadsService;

  @Post()
  @HttpCode(204)
  putBundle(@Req() request: Request): Promise<void> {
    return this.uploads.putBundle(request);
  }

  @Put(':id/:part')
  @HttpCode(204)
  putPart(@Param('id') id: string, @Param('part') part: string, @Req() request: Request): Promise<void> {
    return this.uploads.putPart(uploadId(id), pathNumber('part', part), request);
  }

  @Post(':id')
  @HttpCode(200)
  async finish(@Param('id') id: string, @Body() body?: Record<string, unknown>): Promise<{ hash: string }> {
    const hash = blobHash(body?.hash);
    await this.uploads.finish(uploadId(id), body?.size, hash);
    return { hash };
  }
}

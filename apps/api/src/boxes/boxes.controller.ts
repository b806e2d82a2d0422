import {
  Controller,
  Delete,
  Get,
  Header,
  HttpCode,
  Inject,
  Param,
  Put,
  Req,
  StreamableFile,
} from '@nestjs/common';
import { RainforestError } from '@rainforest/protocol/errors';
import type { Request } from 'express';
import { Grants } from '../library/grants.ts';
import { contentsOf } from './body.ts';
import { BoxesService } from './boxes.service.ts';
import { LinksService } from './links.service.ts';

function boxName(text: string): string {
  if (/^[a-z0-9-]{1,32}$/.test(text)) return text;
  throw new RainforestError('BAD_INPUT', 'A box’s name is 1 to 32 lower-case letters, digits or hyphens.');
}

@Controller('boxes')
export class BoxesController {
  @Inject(Grants) private readonly grants!: Grants;
  @Inject(BoxesService) private readonly boxes!: BoxesService;
  @Inject(LinksService) private readonly links!: LinksService;

  @Get(':name')
  @Header('Cache-Control', 'no-store')
  async read(@Param('name') name: string, @Req() request: Request): Promise<StreamableFile> {
    return new StreamableFile(await this.boxes.read(await this.grants.holderOf(request), boxName(name)));
  }

  @Put(':name')
  @HttpCode(204)
  async swap(@Param('name') name: string, @Req() request: Request): Promise<void> {
    const holder = await this.grants.holderOf(request);
    const tag = request.headers['if-match'];
    if (!tag) throw new RainforestError('BAD_INPUT', 'If-Match must give the SHA-256 of what the box holds.');
    await this.boxes.swap(holder, boxName(name), tag, contentsOf(request.body));
  }

  @Delete()
  @HttpCode(204)
  async deleteAll(@Req() request: Request): Promise<void> {
    const holder = await this.grants.holderOf(request);
    await Promise.all([this.boxes.deleteAll(holder), this.links.deleteAll(holder)]);
  }
}

import {
  Controller,
  Delete,
  Get,
  Header,
  HttpCode,
  Inject,
  Param,
  Post,
  Put,
  Req,
  StreamableFile,
} from '@nestjs/common';
import type { Request } from 'express';
import { hexDigits } from '../http/parameters.ts';
import { Grants } from '../library/grants.ts';
import { contentsOf } from './body.ts';
import { LinksService } from './links.service.ts';

const linkId = (text: string): string => hexDigits('link id', text, 32);

@Controller('links')
export class LinksController {
  @Inject(Grants) private readonly grants!: Grants;
  @Inject(LinksService) private readonly links!: LinksService;

  @Put(':id')
  @HttpCode(204)
  async offer(@Param('id') id: string, @Req() request: Request): Promise<void> {
    await this.links.offer(await this.grants.holderOf(request), linkId(id), contentsOf(request.body));
  }

  @Get(':id')
  @Header('Cache-Control', 'no-store')
  async state(
    @Param('id') id: string,
    @Req() request: Request,
  ): Promise<{ waiting: boolean; used: boolean }> {
    await this.grants.holderOf(request);
    return this.links.state(linkId(id));
  }

  @Delete(':id')
  @HttpCode(204)
  async cancel(@Param('id') id: string, @Req() request: Request): Promise<void> {
    await this.grants.holderOf(request);
    await this.links.cancel(linkId(id));
  }

  /** The new device has no keys yet, and so no grant. */
  @Post(':id/claim')
  @HttpCode(200)
  async claim(@Param('id') id: string): Promise<StreamableFile> {
    return new StreamableFile(await this.links.claim(linkId(id)));
  }
}

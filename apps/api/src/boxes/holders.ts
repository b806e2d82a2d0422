import { Inject, Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { grantOf } from '../http/grant.ts';
import { hexDigits } from '../http/parameters.ts';
import { LibraryService } from '../library/library.service.ts';
import { SETTINGS, type Settings } from '../settings.ts';

@Injectable()
export class Holders {
  @Inject(SETTINGS) private readonly settings!: Settings;
  @Inject(LibraryService) private readonly library!: LibraryService;

  /** The pseudonym in the request's box grant. A request without a valid one is refused. */
  async of(request: Request): Promise<string> {
    const { notaryKey } = await this.library.state();
    const { holder } = await grantOf(request, 'box', { libraryId: this.settings.libraryId, notaryKey });
    return hexDigits('holder of the grant', Buffer.from(holder).toString('hex'), 64);
  }
}

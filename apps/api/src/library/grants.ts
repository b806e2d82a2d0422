import { fromBinary } from '@bufbuild/protobuf';
import { Inject, Injectable } from '@nestjs/common';
import { openNotice } from '@rainforest/protocol/channel';
import { RainforestError } from '@rainforest/protocol/errors';
import { type Grant, GrantSchema } from '@rainforest/protocol/messages';
import type { Request } from 'express';
import { credentialOf } from '../http/credential.ts';
import { hexDigits } from '../http/parameters.ts';
import { SETTINGS, type Settings } from '../settings.ts';
import { LibraryService } from './library.service.ts';

@Injectable()
export class Grants {
  @Inject(SETTINGS) private readonly settings!: Settings;
  @Inject(LibraryService) private readonly library!: LibraryService;

  /** The request's grant, if the enclave signed it for this purpose and it has not expired. */
  async of(request: Request, purpose: 'upload' | 'box'): Promise<Grant> {
    const { notaryKey } = await this.library.state();
    const notice = credentialOf(request, 'grant');
    if (!notice)
      throw new RainforestError('FORBIDDEN', 'This needs the header "Authorization: Grant BASE64URL".');
    const library = { libraryId: this.settings.libraryId, notaryKey };
    const payload = await openNotice(library, `${purpose}-grant`, notice).catch((cause: unknown) => {
      throw new RainforestError('FORBIDDEN', `This library did not sign that ${purpose} grant.`, { cause });
    });
    const grant = fromBinary(GrantSchema, payload);
    if (grant.expiresAt * 1000n <= Date.now()) {
      throw new RainforestError('EXPIRED', `The ${purpose} grant has expired. Ask for a new one.`);
    }
    return grant;
  }

  /** The pseudonym in the request's box grant. */
  async holderOf(request: Request): Promise<string> {
    const { holder } = await this.of(request, 'box');
    return hexDigits('holder of the grant', Buffer.from(holder).toString('hex'), 64);
  }
}

import { fromBinary } from '@bufbuild/protobuf';
import { type CanActivate, type ExecutionContext, Inject, Injectable } from '@nestjs/common';
import { openNotice } from '@rainforest/client/channel/notice';
import { RainforestError } from '@rainforest/client/errors';
import { type Grant, GrantSchema } from '@rainforest/client/gen/rainforest/library/v1/accounts_pb';
import { credentialOf } from '../http/credential.ts';
import { LibraryService } from '../library/library.service.ts';
import { SETTINGS, type Settings } from '../settings.ts';

/** Admits whoever has an unexpired upload grant that the enclave signed. */
@Injectable()
export class GrantGuard implements CanActivate {
  @Inject(SETTINGS) private readonly settings!: Settings;
  @Inject(LibraryService) private readonly library!: LibraryService;

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const notice = credentialOf(context.switchToHttp().getRequest(), 'grant');
    if (!notice)
      throw new RainforestError('FORBIDDEN', 'Uploading needs the header "Authorization: Grant BASE64URL".');
    const { expiresAt } = await this.open(notice);
    if (expiresAt * 1000n <= Date.now()) {
      throw new RainforestError('EXPIRED', 'The upload grant has expired. Ask for a new one.');
    }
    return true;
  }

  private async open(notice: Uint8Array): Promise<Grant> {
    const { notaryKey } = await this.library.state();
    const { libraryId } = this.settings;
    try {
      return fromBinary(GrantSchema, await openNotice({ libraryId, notaryKey }, 'upload-grant', notice));
    } catch (cause) {
      throw new RainforestError('FORBIDDEN', 'This library did not sign that upload grant.', { cause });
    }
  }
}

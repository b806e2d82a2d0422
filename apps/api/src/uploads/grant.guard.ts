import { type CanActivate, type ExecutionContext, Inject, Injectable } from '@nestjs/common';
import { grantOf } from '../http/grant.ts';
import { LibraryService } from '../library/library.service.ts';
import { SETTINGS, type Settings } from '../settings.ts';

/** Admits whoever has an unexpired upload grant that the enclave signed. */
@Injectable()
export class GrantGuard implements CanActivate {
  @Inject(SETTINGS) private readonly settings!: Settings;
  @Inject(LibraryService) private readonly library!: LibraryService;

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const { notaryKey } = await this.library.state();
    await grantOf(context.switchToHttp().getRequest(), 'upload', {
      libraryId: this.settings.libraryId,
      notaryKey,
    });
    return true;
  }
}

import { type CanActivate, type ExecutionContext, Inject, Injectable } from '@nestjs/common';
import { Grants } from '../library/grants.ts';

/** Admits whoever has an unexpired upload grant that the enclave signed. */
@Injectable()
export class GrantGuard implements CanActivate {
  @Inject(Grants) private readonly grants!: Grants;

  async canActivate(context: ExecutionContext): Promise<boolean> {
    await this.grants.of(context.switchToHttp().getRequest(), 'upload');
    return true;
  }
}

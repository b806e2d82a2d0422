import { createHash, timingSafeEqual } from 'node:crypto';
import { type CanActivate, type ExecutionContext, Inject, Injectable } from '@nestjs/common';
import { RainforestError } from '@rainforest/protocol/errors';
import type { Request } from 'express';
import { credentialOf } from '../http/credential.ts';
import { LibraryService } from '../library/library.service.ts';

export function ticketOf(request: Request): Uint8Array {
  const ticket = credentialOf(request, 'ticket');
  if (ticket) return ticket;
  throw new RainforestError('NOT_SUBSCRIBED', 'Reading needs the header "Authorization: Ticket BASE64URL".');
}

/** Admits whoever has the current ticket. It is the same for every subscriber, so it names nobody. */
@Injectable()
export class TicketGuard implements CanActivate {
  @Inject(LibraryService) private readonly library!: LibraryService;

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const hash = createHash('sha256').update(ticketOf(context.switchToHttp().getRequest())).digest();
    const fits = ({ ticketHash }: { ticketHash: Uint8Array }): boolean =>
      ticketHash.length === hash.length && timingSafeEqual(ticketHash, hash);
    // A reader can learn of a rotation before this API does.
    if (fits(await this.library.state()) || fits(await this.library.freshState())) return true;
    throw new RainforestError(
      'NOT_SUBSCRIBED',
      'This ticket is not the current one. Reading needs a subscription.',
    );
  }
}

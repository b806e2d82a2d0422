import { Inject, Injectable } from '@nestjs/common';
import { type Courier, Enclave } from '@rainforest/protocol/channel';
import { RainforestError } from '@rainforest/protocol/errors';
import { apiKeySigner, ServiceCalls } from '@rainforest/protocol/services';
import type { Request } from 'express';
import { ActionsService } from '../actions/actions.service.ts';
import { HttpFailure } from '../http/failures.ts';
import { LibraryService } from '../library/library.service.ts';

/** The API key in `Authorization: Bearer KEY`. */
export function apiKeyOf({ headers }: Request): string {
  const key = /^bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
  if (key) return key;
  throw new HttpFailure(
    401,
    'FORBIDDEN',
    'This needs an API key, in the header `Authorization: Bearer KEY`.',
  );
}

/** Seals requests for callers who send them in the clear, and so show the API their input and their key. */
@Injectable()
export class PlainServices {
  @Inject(ActionsService) private readonly actions!: ActionsService;
  @Inject(LibraryService) private readonly library!: LibraryService;

  private readonly courier: Courier = {
    carry: (action, sealed, kind) => this.actions[kind](action, sealed),
  };

  for(request: Request): ServiceCalls {
    return new ServiceCalls({
      reader: async () => new Enclave(this.courier, await this.library.identity()),
      writer: async () => {
        const [apiKey, identity] = [apiKeyOf(request), await this.library.identity()];
        const signer = await apiKeySigner(apiKey, identity.requestKey).catch(unauthorized);
        const enclave = new Enclave(this.courier, identity, signer);
        return { write: (action, message) => enclave.writeAsRelay(action, message) };
      },
    });
  }
}

function unauthorized(error: unknown): never {
  throw error instanceof RainforestError ? new HttpFailure(401, error.code, error.message) : error;
}

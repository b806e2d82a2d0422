import { fromBinary } from '@bufbuild/protobuf';
import { Inject, Injectable } from '@nestjs/common';
import { RainforestError } from '@rainforest/client/errors';
import { SealedRequestSchema } from '@rainforest/client/gen/rainforest/enclave/v1/channel_pb';
import { LibraryService } from '../library/library.service.ts';
import type { Relay } from '../relay/relay.ts';
import { RELAY } from '../settings.ts';
import type { ActionName } from './descriptions.ts';

/** Passes sealed requests to the enclave. It can read only the name of each. */
@Injectable()
export class ActionsService {
  @Inject(RELAY) private readonly relay!: Relay;
  @Inject(LibraryService) private readonly library!: LibraryService;

  async read(action: ActionName, sealed: Uint8Array): Promise<Uint8Array> {
    checkAction(action, sealed);
    return this.relay.read(sealed);
  }

  async write(action: ActionName, sealed: Uint8Array): Promise<Uint8Array> {
    checkAction(action, sealed);
    try {
      return await this.relay.write(sealed);
    } finally {
      // The caller may be back before the block's event, and a write that failed here may yet have committed.
      this.library.changed();
    }
  }
}

function checkAction(action: ActionName, sealed: Uint8Array): void {
  let named: string;
  try {
    named = fromBinary(SealedRequestSchema, sealed, { readUnknownFields: false }).function;
  } catch (cause) {
    throw new RainforestError('BAD_INPUT', 'The request is not an encoded SealedRequest.', { cause });
  }
  if (named !== action) throw new RainforestError('BAD_INPUT', `The request was not sealed for ${action}.`);
}

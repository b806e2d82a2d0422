import { fromBinary } from '@bufbuild/protobuf';
import { Inject, Injectable } from '@nestjs/common';
import { declaredActions } from '@rainforest/protocol/declarations';
import { SealedRequestSchema } from '@rainforest/protocol/enclave-messages';
import { RainforestError } from '@rainforest/protocol/errors';
import type { Request } from 'express';
import { Archiver } from '../archive/archiver.ts';
import type { Callers } from '../http/callers.ts';
import { failureOf, retryHeaders } from '../http/failures.ts';
import { LibraryService } from '../library/library.service.ts';
import { NameEraser } from '../names/name-eraser.ts';
import type { Relay } from '../relay/relay.ts';
import { CALLERS, RELAY } from '../settings.ts';

const ARCHIVED = declaredActions().flatMap(({ method, archived }) => (archived ? method.localName : []));
const ERASING = ['closeAccount', 'withdrawInvitation'];

/** Passes sealed requests to the enclave. It can read only the name of each. */
@Injectable()
export class ActionsService {
  @Inject(RELAY) private readonly relay!: Relay;
  @Inject(LibraryService) private readonly library!: LibraryService;
  @Inject(Archiver) private readonly archiver!: Archiver;
  @Inject(NameEraser) private readonly nameEraser!: NameEraser;
  @Inject(CALLERS) private readonly callers!: Callers;

  async countRegistration(request: Request): Promise<void> {
    await this.callers.countRegistration(request).catch((error: unknown) => {
      request.res?.set(retryHeaders(failureOf(error)));
      throw error;
    });
  }

  async read(action: string, sealed: Uint8Array): Promise<Uint8Array> {
    checkAction(action, sealed);
    return this.relay.read(sealed);
  }

  async write(action: string, sealed: Uint8Array): Promise<Uint8Array> {
    checkAction(action, sealed);
    try {
      return await this.relay.write(sealed);
    } finally {
      // The caller may be back before the block's event, and a write that failed here may yet have committed.
      this.library.changed();
      if (ARCHIVED.includes(action)) await this.archiver.attempt();
      if (ERASING.includes(action)) await this.nameEraser.attempt();
    }
  }
}

function checkAction(action: string, sealed: Uint8Array): void {
  let named: string;
  try {
    named = fromBinary(SealedRequestSchema, sealed, { readUnknownFields: false }).function;
  } catch (cause) {
    throw new RainforestError('BAD_INPUT', 'The request is not an encoded SealedRequest.', { cause });
  }
  if (named !== action) throw new RainforestError('BAD_INPUT', `The request was not sealed for ${action}.`);
}

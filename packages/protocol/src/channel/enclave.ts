import {
  create,
  fromBinary,
  toBinary,
  type DescMessage,
  type DescMethodUnary,
  type MessageInitShape,
  type MessageShape,
} from '@bufbuild/protobuf';
import { randomBytes } from '../bytes.ts';
import { hasCode, ignoring, RainforestError, reportedError } from '../errors.ts';
import { LibraryService } from '../gen/rainforest/library/v1/service_pb.ts';
import type { AccountSigner } from './envelope.ts';
import { sealRequest, type Signer } from './seal.ts';

export const actions = LibraryService.method;

export const ACTION_ID_SIZE = 16;
const LIFETIME_SECONDS = 300;
const RETRY_DELAYS_MS = [0, 100, 500, 2000];
/** After these, a write may or may not have happened. */
const ignoreSilence = ignoring('UNAVAILABLE', 'REPLAYED');

/** The enclave's own answer. Any other failure may be the relay's invention. */
export class Refusal extends RainforestError {
  /** An earlier copy of the same write got no answer, and this says nothing of that one. */
  followsSilence = false;
}

/** Carries a sealed request to the enclave, and its sealed reply back. */
export interface Courier {
  carry(action: string, sealed: Uint8Array, kind: 'read' | 'write'): Promise<Uint8Array>;
}

/** The enclave, as one person reaches it through the API's relay. */
export class Enclave {
  readonly libraryId: string;
  readonly #courier: Courier;
  readonly requestKey: Uint8Array;
  readonly #signer: Signer | AccountSigner | undefined;
  #clockOffsetMs = 0;
  /** Called when her keys are refused. Resolves with true if the request is worth sending again. */
  reclaim: (() => Promise<boolean>) | undefined;

  constructor(courier: Courier, library: { id: string; requestKey: Uint8Array }, signer?: Signer) {
    this.libraryId = library.id;
    this.#courier = courier;
    this.requestKey = library.requestKey;
    this.#signer = signer;
  }

  /** The same enclave, reached with another key. */
  as(signer: Signer): Enclave {
    const other = new Enclave(this.#courier, { id: this.libraryId, requestKey: this.requestKey }, signer);
    other.#clockOffsetMs = this.#clockOffsetMs;
    return other;
  }

  /** The enclave's time, in seconds since 1970, whatever this device's clock says. */
  now(): number {
    return Math.floor((Date.now() + this.#clockOffsetMs) / 1000);
  }

  async read<In extends DescMessage, Out extends DescMessage>(
    action: DescMethodUnary<In, Out>,
    request: MessageInitShape<In>,
  ): Promise<MessageShape<Out>> {
    return fromBinary(action.output, await this.#call(action, request));
  }

  /**
   * Resolves only once a separate read finds the action on the ledger: the relay has the reply before
   * the commit, and may drop either. So this retries silence alone, and keeps the action id: nothing happens twice.
   */
  async write<In extends DescMessage, Out extends DescMessage>(
    action: DescMethodUnary<In, Out>,
    request: MessageInitShape<In>,
    actionId: Uint8Array = randomBytes(ACTION_ID_SIZE),
    ...cosigners: Signer[]
  ): Promise<MessageShape<Out>> {
    let reason = '';
    for (const delay of RETRY_DELAYS_MS) {
      if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
      await this.#call(action, request, actionId, cosigners).catch((error: unknown) => {
        if (error instanceof Refusal) error.followsSilence = delay > 0;
        ignoreSilence(error);
        if (hasCode(error, 'UNAVAILABLE')) reason = ` ${error.message}`;
      });
      const result = await this.outcome(action, actionId).catch(ignoreSilence);
      if (result) return result;
    }
    throw new RainforestError(
      'UNAVAILABLE',
      `The library did not confirm this. It is safe to try again: nothing will happen twice.${reason}`,
    );
  }

  /** Believes the reply, so it is only for the relay itself, which knows what it has committed. */
  async writeAsRelay<In extends DescMessage, Out extends DescMessage>(
    action: DescMethodUnary<In, Out>,
    request: MessageInitShape<In>,
  ): Promise<MessageShape<Out>> {
    return fromBinary(action.output, await this.#call(action, request, randomBytes(ACTION_ID_SIZE)));
  }

  /** The name of the action that is committed under this id, if any is. A key that has no account is told of none. */
  async committedAs(actionId: Uint8Array): Promise<string | undefined> {
    return (await this.read(actions.getOutcome, { actionId })).outcome?.function;
  }

  /** The result of that action, if it is the one that is committed under this id. */
  async outcome<Out extends DescMessage>(
    action: DescMethodUnary<DescMessage, Out>,
    actionId: Uint8Array,
  ): Promise<MessageShape<Out> | undefined> {
    const { outcome } = await this.read(actions.getOutcome, { actionId });
    return outcome?.function === action.localName ? fromBinary(action.output, outcome.result) : undefined;
  }

  /** Sends again after a refusal that the device can mend, once for each cause: its clock, and its keys. */
  async #call<In extends DescMessage>(
    action: DescMethodUnary<In>,
    request: MessageInitShape<In>,
    actionId?: Uint8Array,
    cosigners: Signer[] = [],
  ): Promise<Uint8Array> {
    const encoded = toBinary(action.input, create(action.input, request));
    const send = (): Promise<Uint8Array> => this.#send(action.localName, encoded, cosigners, actionId);
    const signedWith = this.#signer?.algorithm;
    try {
      // A refusal as expired has set the clock.
      return await send().catch((error: unknown) =>
        hasCode(error, 'EXPIRED') ? send() : Promise.reject(error as Error),
      );
    } catch (error) {
      if (!hasCode(error, 'FORBIDDEN', 'REVOKED')) throw error;
      const isReclaimed = await this.reclaim?.();
      if ((await this.#followAccount(action)) !== signedWith || isReclaimed) return send();
      throw error;
    }
  }

  /** A key that is refused may be of an algorithm that her account has left. Returns the one that she signs with now. */
  async #followAccount(refused: DescMethodUnary): Promise<Signer['algorithm']> {
    const signer = this.#signer;
    if (signer && 'locator' in signer && refused !== actions.findAlgorithm) {
      const { algorithm } = await this.read(actions.findAlgorithm, { locator: signer.locator });
      await signer.signWith(algorithm);
    }
    return signer?.algorithm;
  }

  async #send(
    name: string,
    encoded: Uint8Array,
    cosigners: Signer[],
    actionId?: Uint8Array,
  ): Promise<Uint8Array> {
    const request = await sealRequest(
      { libraryId: this.libraryId, requestKey: this.requestKey },
      { function: name, arguments: encoded, actionId, expiresAt: this.now() + LIFETIME_SECONDS },
      [...(this.#signer ? [this.#signer] : []), ...cosigners],
    );
    const reply = await this.#courier.carry(name, request.sealed, actionId ? 'write' : 'read');
    const { outcome, time } = await request.open(reply);
    this.#clockOffsetMs = Number(time) * 1000 - Date.now();
    if (outcome.case === 'refusal') {
      const { code, message } = reportedError(outcome.value.code, outcome.value.message);
      throw new Refusal(code, message);
    }
    return outcome.value ?? new Uint8Array();
  }
}

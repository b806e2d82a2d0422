import type { DescMessage, DescMethodUnary, MessageInitShape, MessageShape } from '@bufbuild/protobuf';
import type { Bytes } from '@rainforest/protocol/bytes';
import { actions, type Enclave, Refusal, type Signer } from '@rainforest/protocol/channel';
import { hasCode, RainforestError } from '@rainforest/protocol/errors';
import type { GetStatusResponse } from '@rainforest/protocol/messages';
import type { Ending } from './lost-answer.ts';
import { endingOf, FULFILLED } from './settle.ts';
import { stepId, wishId, type Wish } from './wish.ts';

/** Sends a wish's writes, and notes for the journal what became of them. */
export class Attempt implements Wish {
  readonly secret: Uint8Array;
  readonly id: Bytes;
  readonly status: GetStatusResponse;
  repeated = false;
  /** What an earlier attempt's first write did. */
  earlier: Ending = 'notDone';
  /** At least one step is known to be on the ledger. */
  #hasCommitted = false;
  /** A request left that the enclave did not answer, so it may commit yet. */
  wentUnanswered = false;
  readonly #enclave: Enclave;
  readonly #beforeWrite: (() => Promise<void>) | undefined;

  constructor(
    enclave: Enclave,
    secret: Uint8Array,
    status: GetStatusResponse,
    beforeWrite?: () => Promise<void>,
  ) {
    this.secret = secret;
    this.id = wishId(secret);
    this.status = status;
    this.#enclave = enclave;
    this.#beforeWrite = beforeWrite;
  }

  /** Asks the ledger whether an earlier attempt has committed. */
  async findEarlier(): Promise<boolean> {
    this.earlier = (await endingOf(this.#enclave, stepId(this.id, 0))) ?? 'notDone';
    this.repeated = this.earlier !== 'notDone';
    return (this.#hasCommitted = this.repeated);
  }

  /**
   * A refusal may be the very effect of an earlier attempt, as when that one has spent the balance. If `cameFirst` finds
   * one, `act` runs once more, and then reports that attempt's result. Nothing else makes the journal repeat a call.
   */
  async run<T>(act: (attempt: Attempt) => Promise<T>, cameFirst: () => Promise<boolean>): Promise<T> {
    try {
      return await act(this);
    } catch (error) {
      // After a part was committed, a refusal does not tell her of that part.
      if (!isVerdict(error) || this.#hasCommitted || !(await cameFirst())) throw error;
      return act(this);
    }
  }

  async markFulfilled(): Promise<void> {
    await this.write(actions.reserveId, { note: FULFILLED });
  }

  async write<In extends DescMessage, Out extends DescMessage>(
    action: DescMethodUnary<In, Out>,
    request: MessageInitShape<In>,
    { step = 0, cosigner }: { step?: number; cosigner?: Signer } = {},
  ): Promise<MessageShape<Out>> {
    await this.#beforeWrite?.();
    try {
      const cosigners = cosigner ? [cosigner] : [];
      const result = await this.#enclave.write(action, request, stepId(this.id, step), ...cosigners);
      this.#hasCommitted = true;
      return result;
    } catch (error) {
      this.wentUnanswered ||= !(error instanceof Refusal) || error.followsSilence;
      throw error;
    }
  }
}

/** A failure that tells her that nothing was done, where others leave it open. */
function isVerdict(error: unknown): boolean {
  return error instanceof RainforestError && !hasCode(error, 'UNAVAILABLE', 'INTERNAL');
}

import type { DescMessage, DescMethodUnary, MessageInitShape, MessageShape } from '@bufbuild/protobuf';
import { fields, type Bytes } from '@rainforest/protocol/bytes';
import { ACTION_ID_SIZE, type Signer } from '@rainforest/protocol/channel';
import type { GetStatusResponse } from '@rainforest/protocol/messages';
import { derive } from '@rainforest/protocol/symmetric';

/** For a write that would count again if it were made again. */
export interface WriteOptions {
  /** Your own name for this write. The account takes each once, from any device and for ever. */
  idempotencyKey?: string;
  /** Called, with a sentence for a person, if an earlier call has done the write and this one only reports it. */
  onRepeat?: (notice: string) => void;
  /** Abort it if you can no longer pass the result on. An equal call is then a retry. */
  signal?: AbortSignal;
  /**
   * For a program that passes the outcome on later. The write is remembered until this resolves, with whether the
   * outcome arrived. After `false`, an equal call is a retry.
   */
  delivered?: Promise<boolean>;
}

export interface Repeatable {
  /** An earlier call had done this. Nothing was added, and the result is that call's. */
  repeated: boolean;
}

/** Something that a person means to do once. */
export interface Purpose {
  /** Two calls are equal if this is. */
  intent: unknown[];
  /** Names it for her, as in "the grant of 1 free month to account 1234-5671". */
  what: (money: (amount: number) => string) => string;
  /** How many writes it takes, if more than one. */
  steps?: number;
  /** A reference or a condition makes it safe to send at any time, so a late call is not refused. */
  guardsItself?: boolean;
  /** The month that its own write begins is no reason to refuse a retry. */
  endsMonth?: boolean;
}

/** One attempt at a purpose. Every attempt has the same ids and the same secret. */
export interface Wish {
  /** Codes and keys that it hands out derive from this. The enclave never sees it. */
  secret: Uint8Array;
  id: Bytes;
  /** An earlier attempt has committed its first write. */
  repeated: boolean;
  /** Her status, as the journal read it just before. */
  status: GetStatusResponse;
  /** In place of its first write, if what she meant has come about otherwise. A retry is then `repeated`. */
  markFulfilled(): Promise<void>;
  /** As `Enclave.write`. A step that is committed already gives its first result. */
  write<In extends DescMessage, Out extends DescMessage>(
    action: DescMethodUnary<In, Out>,
    request: MessageInitShape<In>,
    options?: { step?: number; cosigner?: Signer },
  ): Promise<MessageShape<Out>>;
}

export function wishId(secret: Uint8Array): Bytes {
  return derive(secret, fields('rainforest-wish-id-v1'), ACTION_ID_SIZE);
}

/** The action id of one of a wish's writes. */
export function stepId(id: Uint8Array, step: number): Bytes {
  return derive(id, fields('rainforest-action-step-v1', String(step)), ACTION_ID_SIZE);
}

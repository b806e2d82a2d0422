// The enclave's and the registry's functions, as typed calls. All but `endorse` only evaluate.
import { create, type DescMessage, fromBinary, type MessageInitShape, toBinary } from '@bufbuild/protobuf';
import { utf8 } from '@rainforest/protocol/bytes';
import { CHAINCODE } from '@rainforest/protocol/channel';
import {
  type Batch,
  type BatchResult,
  BatchResultSchema,
  BatchSchema,
  HeldRunsSchema,
  type Identity,
  IdentitySchema,
  PublicQuerySchema,
  ReleasedRepliesSchema,
  type Reply,
  ReplySchema,
  type Run,
} from '@rainforest/protocol/enclave-messages';
import type { Ledger } from '../ledger/ledger.ts';

function encode<Schema extends DescMessage>(schema: Schema, message: MessageInitShape<Schema>): Uint8Array {
  return toBinary(schema, create(schema, message));
}

type BatchOptions = Partial<Pick<Batch, 'tick' | 'presumeNew' | 'pending' | 'nameKeys'>>;

export class EnclaveCalls {
  readonly #ledger: Ledger;

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  async identity(): Promise<Identity> {
    const call = { chaincode: 'ercc', name: 'getIdentity', args: [utf8(CHAINCODE)] };
    const identity = await this.#ledger.evaluate(call);
    if (identity.length === 0) throw new Error('No enclave is registered.');
    return fromBinary(IdentitySchema, identity);
  }

  async invoke(requests: Uint8Array[], options: BatchOptions = {}): Promise<BatchResult> {
    const batch = encode(BatchSchema, { requests, ...options });
    return fromBinary(BatchResultSchema, await this.#evaluate('__invoke', { batch }));
  }

  endorse({ endorsement, values }: BatchResult): Promise<void> {
    const call = { chaincode: CHAINCODE, name: '__endorse', args: [endorsement], transient: values };
    return this.#ledger.submit(call);
  }

  async release(held: Run[]): Promise<Uint8Array[]> {
    const runs = encode(HeldRunsSchema, { runs: held });
    return fromBinary(ReleasedRepliesSchema, await this.#evaluate('__release', { runs })).replies;
  }

  async query(name: string, args: Uint8Array): Promise<Reply> {
    const query = encode(PublicQuerySchema, { function: name, arguments: args });
    return fromBinary(ReplySchema, await this.#evaluate('__query', { query }));
  }

  async queryEverywhere(name: string, args: Uint8Array): Promise<Reply[]> {
    const transient = { query: encode(PublicQuerySchema, { function: name, arguments: args }) };
    const replies = await this.#ledger.evaluateEverywhere({
      chaincode: CHAINCODE,
      name: '__query',
      transient,
    });
    return replies.map((reply) => fromBinary(ReplySchema, reply));
  }

  #evaluate(name: string, transient: Record<string, Uint8Array>): Promise<Uint8Array> {
    return this.#ledger.evaluate({ chaincode: CHAINCODE, name, transient });
  }
}

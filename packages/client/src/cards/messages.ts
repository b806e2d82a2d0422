// What a device and the steward say to each other. The API carries it, and can read none of it.
import { fromBinary, toBinary } from '@bufbuild/protobuf';
import { type Bytes, fields, randomBytes, utf8 } from '@rainforest/protocol/bytes';
import { type Failure, RainforestError, reportedError } from '@rainforest/protocol/errors';
import { ParcelSchema } from '@rainforest/protocol/messages';
import { type OpeningKeys, openParcel, sealParcel } from '@rainforest/protocol/stored';
import { KEY_SIZE, unwrap, wrap } from '@rainforest/protocol/symmetric';
import { base64 } from '@scure/base';

const REPLY = fields('rainforest-steward-reply-v1');

export type Reply = { result: unknown } | { error: Failure };

/** A message is the key for its reply, and then a request in JSON. So no two are alike. */
export function composeMessage(request: object): Bytes {
  return Uint8Array.from([...randomBytes(KEY_SIZE), ...utf8(JSON.stringify(request))]);
}

export async function sealMessage(
  libraryId: string,
  encapsulationKey: Uint8Array,
  message: Uint8Array,
  pass: Uint8Array,
): Promise<Bytes> {
  const contents = utf8(JSON.stringify([message, pass].map((part) => base64.encode(part))));
  return toBinary(
    ParcelSchema,
    await sealParcel(encapsulationKey, { libraryId, purpose: 'message' }, contents),
  );
}

export interface OpenedMessage {
  message: Uint8Array;
  /** The enclave's word on who sent it, which has yet to be verified. */
  pass: Uint8Array;
  request: unknown;
}

export async function openMessage(
  libraryId: string,
  keys: OpeningKeys,
  sealed: Uint8Array,
): Promise<OpenedMessage> {
  try {
    const contents = await openParcel(
      keys,
      { libraryId, purpose: 'message' },
      fromBinary(ParcelSchema, sealed),
    );
    const parts = parse(contents) as [string, string];
    const [message, pass] = [base64.decode(parts[0]), base64.decode(parts[1])];
    return { message, pass, request: parse(message.subarray(KEY_SIZE)) };
  } catch {
    // The parser's error could quote a secret.
    throw new RainforestError('DAMAGED', 'The message is damaged, or is for another steward.');
  }
}

export function sealReply(message: Uint8Array, reply: Reply): Promise<Bytes> {
  return wrap(message.subarray(0, KEY_SIZE), REPLY, utf8(JSON.stringify(reply)));
}

export async function openReply(message: Uint8Array, sealed: Uint8Array): Promise<unknown> {
  const reply = parse(
    await unwrap(message.subarray(0, KEY_SIZE), REPLY, sealed, 'The steward’s answer'),
  ) as Reply;
  if ('error' in reply) throw reportedError(reply.error.code, reply.error.message);
  return reply.result;
}

function parse(json: Uint8Array): unknown {
  return JSON.parse(new TextDecoder().decode(json));
}

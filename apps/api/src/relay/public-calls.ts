import {
  create,
  type DescMessage,
  type DescMethodUnary,
  fromBinary,
  type MessageInitShape,
  type MessageShape,
  toBinary,
} from '@bufbuild/protobuf';
import { PublicService } from '@rainforest/protocol/messages';
import type { Relay } from './relay.ts';

export const publicCalls = PublicService.method;

/** Asks the enclave what it tells anyone. */
export async function askPublic<In extends DescMessage, Out extends DescMessage>(
  relay: Pick<Relay, 'query'>,
  { localName, input, output }: DescMethodUnary<In, Out>,
  request: MessageInitShape<In>,
): Promise<MessageShape<Out>> {
  return fromBinary(output, await relay.query(localName, toBinary(input, create(input, request))));
}

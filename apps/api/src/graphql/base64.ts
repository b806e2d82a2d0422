import { RainforestError } from '@rainforest/protocol/errors';
import { Max } from '@rainforest/protocol/limits';
import { GraphQLScalarType, Kind } from 'graphql';

export function tooLarge(): RainforestError {
  return new RainforestError('TOO_LARGE', 'A request may hold at most 4 MiB, before sealing and base64.');
}

/** Undefined unless the text is standard, padded base64. */
export function decodeBase64(text: string): Uint8Array | undefined {
  const bytes = Buffer.from(text, 'base64');
  // Node's decoder skips what it does not know, so only a round trip shows that the text was right.
  return bytes.toString('base64') === text ? bytes : undefined;
}

function decode(text: unknown): Uint8Array {
  const bytes = typeof text === 'string' ? decodeBase64(text) : undefined;
  if (!bytes)
    throw new RainforestError('BAD_INPUT', 'A Base64 value must be a string in standard, padded base64.');
  if (bytes.length > Max.SEALED_BYTES) throw tooLarge();
  return bytes;
}

export const Base64 = new GraphQLScalarType<Uint8Array, string>({
  name: 'Base64',
  description: 'Bytes, in standard base64 with padding.',
  specifiedByURL: 'https://www.rfc-editor.org/rfc/rfc4648#section-4',
  serialize: (bytes) => Buffer.from(bytes as Uint8Array).toString('base64'),
  parseValue: decode,
  parseLiteral: (node) => decode(node.kind === Kind.STRING ? node.value : undefined),
});

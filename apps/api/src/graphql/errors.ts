import { ApolloServerErrorCode } from '@apollo/server/errors';
import { RainforestError } from '@rainforest/protocol/errors';
import {
  GraphQLError,
  type GraphQLFormattedError,
  isValueNode,
  Kind,
  locatedError,
  TokenKind,
} from 'graphql';
import { failureOf } from '../http/failures.ts';

// GraphQL's messages quote the bad value, which can be megabytes long, and give the reason after it.
const MAX_MESSAGE = 500;

/** Gives every error one of our codes, and hides the text of one that nobody expected. */
export function formatError(formatted: GraphQLFormattedError, error: unknown): GraphQLFormattedError {
  const cause = causeOf(error);
  const unexpected = formatted.extensions?.code === ApolloServerErrorCode.INTERNAL_SERVER_ERROR;
  const { code, message } =
    cause instanceof RainforestError || unexpected
      ? failureOf(cause)
      : { code: 'BAD_INPUT', message: formatted.message };
  const name = error instanceof GraphQLError ? nameOfBadValue(error) : undefined;
  const named = name && !message.includes(`"${name}"`) ? `\`${name}\`: ${message}` : message;
  return { ...formatted, message: shorten(named), extensions: { code } };
}

/** For an error from outside Apollo, which would otherwise have marked it as expected or not. */
export function formatOwnError(error: unknown): GraphQLFormattedError {
  const located = error instanceof GraphQLError ? error : locatedError(error, undefined);
  const expected = causeOf(located) instanceof GraphQLError && !located.path;
  const code = expected ? 'BAD_INPUT' : ApolloServerErrorCode.INTERNAL_SERVER_ERROR;
  return formatError({ ...located.toJSON(), extensions: { code } }, located);
}

function causeOf(error: unknown): unknown {
  return error instanceof GraphQLError && error.originalError ? causeOf(error.originalError) : error;
}

/** The variable or the argument that an error is about. */
function nameOfBadValue({ nodes: [node] = [] }: GraphQLError): string | undefined {
  if (node?.kind === Kind.VARIABLE_DEFINITION) return `$${node.variable.name.value}`;
  if (!node || !isValueNode(node) || node.kind === Kind.VARIABLE) return undefined;
  // A node does not know its parent, but the name stands before the last colon.
  let token = node.loc?.startToken ?? null;
  while (token && token.kind !== TokenKind.COLON) token = token.prev;
  return token?.prev?.value;
}

function shorten(message: string): string {
  if (message.length <= MAX_MESSAGE) return message;
  return `${message.slice(0, MAX_MESSAGE / 2 - 1)}…${message.slice(-MAX_MESSAGE / 2)}`;
}

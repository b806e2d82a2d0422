import { ApolloServerErrorCode } from '@apollo/server/errors';
import {
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import type { DynamicModule } from '@nestjs/common';
import { GraphQLModule } from '@nestjs/graphql';
import { RainforestError } from '@rainforest/client/errors';
import { json, type RequestHandler } from 'express';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { failureOf, statusOf } from '../http/failures.ts';
import { MAX_SEALED_BYTES } from '../relay/relay.ts';
import { tooLarge } from './base64.ts';

export const GRAPHQL_PATH = '/graphql';

const MAX_BODY = Math.ceil(MAX_SEALED_BYTES / 3) * 4 + 64 * 1024;
const MAX_TOKENS = 1000;
// GraphQL's messages quote the bad value, which can be megabytes long.
const MAX_MESSAGE = 500;

export function graphqlModule(): DynamicModule {
  return GraphQLModule.forRoot<ApolloDriverConfig>({
    driver: ApolloDriver,
    path: GRAPHQL_PATH,
    autoSchemaFile: true,
    sortSchema: true,
    introspection: true,
    graphiql: false,
    persistedQueries: false,
    includeStacktraceInErrorResponses: false,
    autoTransformHttpErrors: false,
    parseOptions: { maxLexicalTokens: MAX_TOKENS },
    formatError,
    // An environment variable would otherwise be enough to send reports to Apollo's servers.
    plugins: [ApolloServerPluginUsageReportingDisabled(), ApolloServerPluginSchemaReportingDisabled()],
  });
}

const parseJson = json({ limit: MAX_BODY });

/** Parses the body, and refuses a bad one in GraphQL's shape. */
export const graphqlBody: RequestHandler = (request, response, next) => {
  parseJson(request, response, (error?: unknown) => {
    if (!error) {
      next();
      return;
    }
    const failure = failureOf(error);
    const { code, message } = failure.code === 'TOO_LARGE' ? tooLarge() : failure;
    response.status(statusOf(failure)).json({ errors: [{ message, extensions: { code } }] });
  });
};

function formatError(formatted: GraphQLFormattedError, error: unknown): GraphQLFormattedError {
  let cause = error;
  while (cause instanceof GraphQLError && cause.originalError) cause = cause.originalError;
  const ours = cause instanceof RainforestError;
  const unexpected = formatted.extensions?.code === ApolloServerErrorCode.INTERNAL_SERVER_ERROR;
  const { code, message } =
    ours || unexpected
      ? failureOf(cause)
      : { code: 'BAD_INPUT', message: formatted.message.slice(0, MAX_MESSAGE) };
  return { ...formatted, message, extensions: { code } };
}

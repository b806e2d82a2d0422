import type { ApolloServerPlugin } from '@apollo/server';
import {
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import type { DynamicModule } from '@nestjs/common';
import { GraphQLModule } from '@nestjs/graphql';
import { RainforestError } from '@rainforest/protocol/errors';
import { Max } from '@rainforest/protocol/limits';
import { type ErrorRequestHandler, json, type RequestHandler } from 'express';
import { GraphQLError, type GraphQLSchema, locatedError } from 'graphql';
import { failureOf, startFailure, statusOf } from '../http/failures.ts';
import { tooLarge } from './base64.ts';
import { checkCost } from './cost.ts';
import { ErrorCodeEnum } from './error-code.ts';
import { formatError, formatOwnError } from './errors.ts';
import { checkVariables, parseWithinLimits } from './limits.ts';

export const GRAPHQL_PATH = '/graphql';

const MAX_BODY = Math.ceil(Max.SEALED_BYTES / 3) * 4 + 64 * 1024;

const ROOTS = {
  Query:
    'Reads. The catalogue and the library are public; a field that takes a `request` is sealed to the enclave.',
  Mutation: 'Writes. Each answers once it has committed to the ledger, or has been refused.',
  Subscription: 'Public events, over a WebSocket at `/graphql` with the protocol `graphql-transport-ws`.',
};

export function graphqlModule(): DynamicModule {
  return GraphQLModule.forRoot<ApolloDriverConfig>({
    driver: ApolloDriver,
    path: GRAPHQL_PATH,
    autoSchemaFile: true,
    buildSchemaOptions: { orphanedTypes: [ErrorCodeEnum] },
    transformSchema: describeRoots,
    sortSchema: true,
    introspection: true,
    graphiql: false,
    persistedQueries: false,
    includeStacktraceInErrorResponses: false,
    autoTransformHttpErrors: false,
    formatError,
    plugins: [
      costLimit,
      // An environment variable would otherwise be enough to send reports to Apollo's servers.
      ApolloServerPluginUsageReportingDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
    ],
  });
}

function describeRoots(schema: GraphQLSchema): GraphQLSchema {
  for (const [name, description] of Object.entries(ROOTS)) {
    Object.assign(schema.getType(name) ?? {}, { description });
  }
  return schema;
}

const costLimit: ApolloServerPlugin = {
  requestDidStart: () =>
    Promise.resolve({
      didResolveOperation({ schema, document, operation, request }) {
        try {
          if (operation) checkCost(schema, document, operation, request.variables);
          return Promise.resolve();
        } catch (error) {
          const refusal = locatedError(error, undefined);
          const status = error instanceof RainforestError ? statusOf(error) : 400;
          Object.assign(refusal.extensions, formatOwnError(error).extensions, { http: { status } });
          throw refusal;
        }
      },
    }),
};

const checkShape: RequestHandler = (request, _response, next) => {
  const sent: unknown = request.method === 'GET' ? request.query : request.body;
  const { query, variables } = (sent ?? {}) as Record<string, unknown>;
  checkVariables(variables);
  try {
    if (typeof query === 'string') parseWithinLimits(query);
  } catch (error) {
    // Apollo reports bad syntax.
    if (!(error instanceof GraphQLError)) throw error;
  }
  next();
};

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- Express knows a handler of errors by its four parameters.
const refuse: ErrorRequestHandler = (error, _request, response, _next) => {
  // A request that stalled has been turned away already.
  if (response.headersSent) return;
  const reported = failureOf(error);
  const failure = reported !== error && reported.code === 'TOO_LARGE' ? tooLarge() : reported;
  const { code, message } = failure;
  startFailure(response, failure).json({ errors: [{ message, extensions: { code } }] });
};

/** What runs before Apollo. Its refusals, and those of any handler before it, come in GraphQL's shape. */
export const graphqlAdmission = [json({ limit: MAX_BODY }), checkShape, refuse];

import { EarlierAttempt, RainforestError, type Session } from '@rainforest/client';
import express, { type ErrorRequestHandler, type RequestHandler, type Response, Router } from 'express';
import { buildSchema, GraphQLError, parse } from 'graphql';
import { createHandler } from 'graphql-http/lib/use/express';
import definitions from '../../schema.graphql';
import { isSame } from '../access/secrets.ts';
import type { Call } from './call.ts';
import { contentTooLarge, MAX_CONTENT_BYTES, resolversFor } from './resolvers.ts';

const MAX_BODY_BYTES = Math.ceil(MAX_CONTENT_BYTES / 3) * 4 + 2 ** 16;
const MAX_TOKENS = 1000;
// GraphQL's messages quote the bad value, which can be a whole book.
const MAX_MESSAGE = 500;

/** Answers every request that reaches it, and only to the token. */
export function graphqlRoutes(session: Session, token: string, libraryUrl: string): Router {
  const answer = createHandler<Call>({
    schema: buildSchema(definitions),
    rootValue: resolversFor(session, libraryUrl),
    parse: (query) => parse(query, { maxLexicalTokens: MAX_TOKENS }),
    context: ({ context: { res } }) => callOn(res),
    onOperation(_request, { contextValue: call }, result) {
      if (call) call.result = result;
      return call?.repeated.length ? { ...result, extensions: { repeated: call.repeated } } : result;
    },
    formatError: typed,
  });
  return Router()
    .use(requiring(token))
    .all('/graphql', express.json({ limit: MAX_BODY_BYTES }), answer)
    .use((_request, response) => {
      refuse(response, 404, new RainforestError('NOT_FOUND', 'The gateway answers at /graphql and /opds.'));
    })
    .use(badBody);
}

/** A caller who hangs up never learns the outcome, so the journal must keep it for her retry. */
function callOn(response: Response): Call {
  const caller = new AbortController();
  if (response.destroyed) caller.abort();
  const sent: Call['sent'] = new Promise((resolve) => {
    if (response.destroyed) resolve(undefined);
    response.once('close', () => {
      caller.abort();
      resolve(response.writableFinished ? call.result : undefined);
    });
  });
  const call: Call = { signal: caller.signal, sent, repeated: [] };
  return call;
}

function requiring(token: string): RequestHandler {
  return (request, response, next) => {
    const given = /^bearer +(.*)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
    if (isSame(given, token)) {
      next();
      return;
    }
    const message = 'The gateway needs its token, in the header `Authorization: Bearer TOKEN`.';
    refuse(response.set('WWW-Authenticate', 'Bearer'), 401, new RainforestError('FORBIDDEN', message));
  };
}

// Express knows a handler of errors by its four parameters.
const badBody: ErrorRequestHandler = (error: { status?: number }, _request, response, next) => {
  if (error.status === 413) refuse(response, 413, contentTooLarge('Add larger books with `rainforest add`.'));
  else if (error.status)
    refuse(response, 400, new RainforestError('BAD_INPUT', 'The body is not JSON in UTF-8.'));
  else next(error);
};

function refuse(response: Response, status: number, { code, message }: RainforestError): void {
  response.status(status).json({ errors: [{ message, extensions: { code } }] });
}

/** An error with no path is about the request itself, and arose before any field ran. */
function typed(error: Readonly<GraphQLError | Error>): GraphQLError {
  const { nodes, path, originalError } = error as Partial<GraphQLError>;
  const code =
    originalError instanceof RainforestError ? originalError.code : path ? 'INTERNAL' : 'BAD_INPUT';
  const extensions = {
    code,
    ...(originalError instanceof EarlierAttempt && { earlier: originalError.earlier }),
  };
  return new GraphQLError(error.message.slice(0, MAX_MESSAGE), { nodes, path, extensions });
}

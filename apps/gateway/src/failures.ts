import { type ErrorCode, RainforestError } from '@rainforest/protocol/errors';
import type { ErrorRequestHandler, Response } from 'express';
import { TooManyTries, WrongPassword } from './access/doorkeeper.ts';

const STATUSES: Partial<Record<ErrorCode, number>> = {
  BAD_INPUT: 400,
  TOO_LARGE: 413,
  RATE_LIMITED: 429,
  NOT_FOUND: 404,
  FORBIDDEN: 403,
  NOT_SUBSCRIBED: 403,
  SUSPENDED: 403,
  REVOKED: 403,
  CONFLICT: 409,
  DAMAGED: 502,
  UNAVAILABLE: 503,
};

/** Express would log an error, and its words may name a book. */
export function answeringFailures(
  send: (response: Response, failure: RainforestError) => void,
): ErrorRequestHandler {
  return (error: unknown, _request, response, next) => {
    if (response.headersSent) {
      response.destroy();
      next('router');
      return;
    }
    const failure = failureOf(error);
    if (failure instanceof TooManyTries) response.set('Retry-After', String(failure.seconds));
    send(response.status(failure instanceof WrongPassword ? 401 : (STATUSES[failure.code] ?? 500)), failure);
  };
}

function failureOf(error: unknown): RainforestError {
  if (error instanceof RainforestError) return error;
  const { status, code } = error as { status?: number; code?: string };
  if (status === 413) return new RainforestError('TOO_LARGE', 'The request is too large.');
  if (status) return new RainforestError('BAD_INPUT', 'The request’s address or body is malformed.');
  return new RainforestError('INTERNAL', `The gateway failed${code ? ` (${code})` : ''}.`);
}

import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException, Logger } from '@nestjs/common';
import { type ErrorCode, RainforestError } from '@rainforest/protocol/errors';
import type { Response } from 'express';

const STATUS: Record<ErrorCode, number> = {
  BAD_INPUT: 400,
  INSUFFICIENT_FUNDS: 402,
  EXPIRED: 403,
  FORBIDDEN: 403,
  NEEDS_APPROVAL: 403,
  NOT_SUBSCRIBED: 403,
  RETIRED: 403,
  REVOKED: 403,
  SUSPENDED: 403,
  WRONG_PASSPHRASE: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  EARLIER_ATTEMPT: 409,
  NOT_FOUNDED: 409,
  PRICE_CHANGED: 409,
  REPLAYED: 409,
  WRONG_LIBRARY: 409,
  TOO_LARGE: 413,
  DAMAGED: 422,
  RATE_LIMITED: 429,
  INTERNAL: 500,
  UNAVAILABLE: 503,
};

const logger = new Logger('Failure');

/** A failure whose status is not the usual one for its code. */
export class HttpFailure extends RainforestError {
  readonly status: number;

  constructor(status: number, code: ErrorCode, message: string) {
    super(code, message);
    this.status = status;
  }
}

export class RateLimited extends RainforestError {
  readonly seconds: number;

  constructor(message: string, seconds: number) {
    super('RATE_LIMITED', message);
    this.seconds = seconds;
  }
}

export function statusOf(failure: RainforestError): number {
  return failure instanceof HttpFailure ? failure.status : STATUS[failure.code];
}

/** What the caller is told of an error. One that nobody expected is logged, and its text is withheld. */
export function failureOf(error: unknown): RainforestError {
  if (error instanceof RainforestError) {
    if (error.code === 'UNAVAILABLE') noteOutage(error);
    return error;
  }
  const status = frameworkStatus(error);
  if (status === 404) return new RainforestError('NOT_FOUND', 'Nothing answers at this address.');
  if (status === 413) {
    // Nest wraps the error of a parser that runs before it.
    const { limit } = (error instanceof HttpException ? error.cause : error) as { limit: number };
    return new RainforestError('TOO_LARGE', `The body of this request may have at most ${limit} bytes.`);
  }
  if (error instanceof Error && status >= 400 && status < 500) {
    return new HttpFailure(status, 'BAD_INPUT', `The request is malformed: ${error.message}`);
  }
  logger.error(error);
  return new RainforestError('INTERNAL', "The server failed. The cause is in the server's log.");
}

let outageNotedAt = -Infinity;

/** At most once a minute, so that callers cannot fill the log. */
function noteOutage({ message }: RainforestError): void {
  if (performance.now() - outageNotedAt < 60_000) return;
  outageNotedAt = performance.now();
  logger.warn(message);
}

/** Nest, Express and its parsers put a status on the errors that a bad request causes. */
function frameworkStatus(error: unknown): number {
  if (error instanceof HttpException) return error.getStatus();
  return error instanceof Error && 'status' in error ? Number(error.status) : 500;
}

export function retryHeaders(failure: RainforestError): Record<string, string> {
  if (failure.code !== 'RATE_LIMITED') return {};
  return { 'Retry-After': String(failure instanceof RateLimited ? failure.seconds : 1) };
}

export function errorBody({ code, message }: RainforestError): object {
  return { error: { code, message } };
}

/** Sets the status and the headers of a refusal, and leaves its body to the caller. */
export function startFailure(response: Response, failure: RainforestError): Response {
  // A client that is still sending may not read the answer until it has finished.
  response.req.resume();
  if (statusOf(failure) === 401) response.set('WWW-Authenticate', 'Bearer');
  return response
    .status(statusOf(failure))
    .set({ 'Cache-Control': 'no-store', ...retryHeaders(failure) })
    .type('json');
}

@Catch()
export class FailureFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    // GraphQL has its own shape for errors.
    if (host.getType() !== 'http') throw error;
    const failure = failureOf(error);
    const response = host.switchToHttp().getResponse<Response>();
    if (response.headersSent) {
      response.destroy();
      return;
    }
    startFailure(response, failure).json(errorBody(failure));
  }
}

// The one error type of every package, and its codes.
/** docs/integrating/errors.md explains each. */
export const ERROR_CODES = [
  'BAD_INPUT',
  'TOO_LARGE',
  'RATE_LIMITED',
  'NOT_FOUND',
  'FORBIDDEN',
  'NOT_SUBSCRIBED',
  'INSUFFICIENT_FUNDS',
  'DAMAGED',
  'UNAVAILABLE',
  'NOT_FOUNDED',
  'CONFLICT',
  'EXPIRED',
  'REPLAYED',
  'WRONG_PASSPHRASE',
  'WRONG_LIBRARY',
  'SUSPENDED',
  'REVOKED',
  'PRICE_CHANGED',
  'NEEDS_APPROVAL',
  'RETIRED',
  'EARLIER_ATTEMPT',
  'INTERNAL',
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

export interface Failure {
  code: ErrorCode;
  message: string;
}

/** Every failure that a caller can act on. The message is a sentence for a person, and holds no secret. */
export class RainforestError extends Error {
  override readonly name = 'RainforestError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** For a failure that another process reported, whose code this build may not know. */
export function reportedError(code: unknown, message: string): RainforestError {
  return new RainforestError(ERROR_CODES.find((known) => known === code) ?? 'INTERNAL', message);
}

export function hasCode(error: unknown, ...codes: ErrorCode[]): error is RainforestError {
  return error instanceof RainforestError && codes.includes(error.code);
}

/** For `catch`: turns failures with these codes into undefined. */
export function ignoring(...codes: ErrorCode[]): (error: unknown) => undefined {
  return (error) => {
    if (!hasCode(error, ...codes)) throw error;
    return undefined;
  };
}
